<!-- Seating people by hand: two who are tapped change places. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ClubGame, Evening } from "../api/clubs";
  import { t } from "../words/words.svelte";
  import FormDialog from "../ui/FormDialog.svelte";
  import type { OpenClub } from "./open-club.svelte";

  interface Props {
    club: OpenClub;
    evening: Evening;
    games: ClubGame[];
    onclose: () => void;
  }

  let { club, evening, games, onclose }: Props = $props();

  const { draw: after, present: people, date, resting } = untrack(() => evening);
  /** Each table, and then those who rest. */
  let groups = $state.raw(untrack(() => [...games.map((game) => game.people), resting]));
  let picked = $state<string | null>(null);

  function pick(one: string) {
    const other = picked;
    picked = other ? null : one;
    if (other)
      groups = groups.map((ids) => ids.map((id) => (id === one ? other : id === other ? one : id)));
  }

  const save = () =>
    club.edit({ type: "draw", people, date, after, seating: groups.slice(0, -1), redraw: true });
</script>

<FormDialog title={t("club.swap")} label={t("club.save-seats")} {save} {onclose}>
  <p class="soft">{t("club.swap-line")}</p>
  {#each groups as ids, place (place)}
    {#if ids.length}
      <fieldset>
        <legend class="label">
          {place + 1 < groups.length ? t("club.table", { number: place + 1 }) : t("club.rest")}
        </legend>
        <div>
          {#each ids as id, seat (seat)}
            <button type="button" aria-pressed={picked === id} onclick={() => pick(id)}>
              {club.nameOf(id)}
            </button>
          {/each}
        </div>
      </fieldset>
    {/if}
  {/each}
</FormDialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }

  button {
    min-height: 44px;
    padding: 4px;
    border-radius: 8px;
    background: var(--paper-deep);
    line-height: 1.2;
    word-break: normal;
  }

  [aria-pressed="true"] {
    outline: 2px solid transparent;
    background: var(--indigo);
    color: var(--paper);
  }
</style>
