<!-- A season's games, and the ways to add one that was kept elsewhere. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { getGames, type ClubGame } from "../api/clubs";
  import { listPads } from "../api/pads";
  import { addressOf } from "../app/addresses";
  import Dialog from "../ui/Dialog.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import { dateText } from "../words/terms";
  import { listed, t } from "../words/words.svelte";
  import EditGame from "./EditGame.svelte";
  import GameList from "./GameList.svelte";
  import type { OpenClub } from "./open-club.svelte";
  import Pending from "./Pending.svelte";

  let { club, season }: { club: OpenClub; season: string } = $props();

  const view = $derived(club.view);
  let skip = $state(0);
  let editing = $state.raw<ClubGame | null>(null);
  let choosing = $state(false);

  const loading = untrack(() => club).live(
    () => skip,
    (skip) => getGames(view.id, season, skip),
  );

  async function otherPads() {
    const here = [...(loading.value?.games ?? []), ...(view.evening?.games ?? [])];
    const { pads } = await listPads();
    return pads.filter(({ id, deals }) => deals && !here.some((game) => game.pad === id));
  }
</script>

{#if view.may_write}
  <div class="row">
    <button class="button small" onclick={() => (choosing = true)}>{t("club.add-pad")}</button>
    <a class="button small" href={addressOf(`/import#${view.id}`)}>{t("club.import")}</a>
  </div>
{/if}
<Pending {loading} />
{#if loading.value}
  <GameList
    {club}
    page={loading.value}
    bind:skip
    onedit={view.may_write ? (game) => (editing = game) : undefined}
  />
{/if}

{#if editing}
  <EditGame {club} game={editing} onclose={() => (editing = null)} />
{:else if choosing}
  <Dialog title={t("club.add-pad")} onclose={() => (choosing = false)}>
    <Loaded load={otherPads}>
      {#snippet children(pads)}
        <div class="stack tight">
          {#each pads as pad (pad.id)}
            <a class="pad" href={addressOf(club.path("add", pad.id))}>
              <strong>{listed(pad.names)}</strong>
              <span class="soft">{dateText(pad.updated)}</span>
            </a>
          {:else}
            <p>{t("club.no-pads")}</p>
          {/each}
        </div>
      {/snippet}
    </Loaded>
  </Dialog>
{/if}

<style>
  .button {
    flex: 1;
  }

  .pad {
    display: grid;
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--paper-deep);
    text-decoration: none;
  }
</style>
