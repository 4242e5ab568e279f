<!-- The link that shows the standings live, and the owner's choice of who may write. -->
<script lang="ts">
  import { dismissScorer, inviteScorers, type Club } from "../api/clubs";
  import { friendsServer } from "../app/addresses";
  import ToServer from "../friends/ToServer.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Choice from "../ui/Choice.svelte";
  import Share from "../ui/Share.svelte";
  import Switch from "../ui/Switch.svelte";
  import { t } from "../words/words.svelte";
  import type { OpenClub } from "./open-club.svelte";

  let { club }: { club: OpenClub } = $props();

  const attempt = new Attempt();
  const view = $derived(club.view);
  // One code at a time, so that a camera cannot pick up the wrong one.
  let audience = $state("watchers");
  let inviting = $derived(view.invitation !== null);

  const change = (work: () => Promise<Club>) => attempt.run(async () => club.take(await work()));

  async function invite(wanted: boolean) {
    inviting = wanted;
    await change(() => inviteScorers(view.id, wanted));
    inviting = view.invitation !== null;
  }
</script>

<div class="stack tight" data-once>
  {#if import.meta.env.MODE === "site"}
    <p>{t("club.one-phone")}</p>
    <p>{t(friendsServer ? "club.on-server" : "club.needs-server")}</p>
    <ToServer path="/clubs" label={t("club.open-on-server")} />
  {:else}
    {#if view.is_owner}
      <Choice
        label={t("club.link-for")}
        values={["watchers", "scorers"]}
        name={(each) => t(`club.for-${each}`)}
        bind:value={audience}
      />
    {/if}
    {#if audience === "watchers"}
      <p>{t("club.share-line")}</p>
      <Share path={club.path("standings")} label={t("club.link")} />
    {:else}
      <Switch
        label={t("club.invite")}
        line={t(inviting ? "club.inviting-line" : "club.not-inviting-line")}
        bind:checked={() => inviting, invite}
      />
      {#if view.invitation}
        <Share path="{club.path('join')}#{view.invitation}" label={t("club.invitation")} />
      {/if}
      <Alert message={attempt.error} />
      {#if view.scorers.length}
        <h3>{t("club.scorers")}</h3>
        <ul class="stack tight">
          {#each view.scorers as { id, name } (id)}
            <li>
              {name}
              <button
                class="button small"
                aria-label={t("club.dismiss-name", { name })}
                onclick={() => change(() => dismissScorer(view.id, id))}
              >
                {t("club.dismiss")}
              </button>
            </li>
          {/each}
        </ul>
      {/if}
    {/if}
  {/if}
</div>

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }

  .button {
    flex: none;
  }
</style>
