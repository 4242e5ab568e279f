<!-- A table that waits for its players: the invitation, the seats and the rules. -->
<script lang="ts">
  import { getServer } from "../api/site";
  import { startTable } from "../api/tables";
  import { usualLevel } from "../home/deal";
  import LevelChoice from "../home/LevelChoice.svelte";
  import RulesName from "../rules/RulesName.svelte";
  import { hasTeams } from "../table/sides";
  import type { Sitting } from "../table/sitting.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Page from "../ui/Page.svelte";
  import Share from "../ui/Share.svelte";
  import { t } from "../words/words.svelte";
  import JoinForm from "./JoinForm.svelte";
  import SeatList from "./SeatList.svelte";
  import { isHost } from "./seats";

  let { sitting, onrules }: { sitting: Sitting; onrules: () => void } = $props();

  const attempt = new Attempt();
  let level = $state(usualLevel());

  const table = $derived(sitting.table);
  const hosting = $derived(isHost(table));
  const openSeats = $derived(table.seats.filter((seat) => seat.kind === "open").length);
  const heading = $derived.by(() => {
    if (openSeats)
      return t(table.host_starts ? "friends.seats-open" : "friends.waiting-for", {
        count: openSeats,
      });
    return t(hosting ? "friends.all-here" : "friends.waiting-for-host");
  });
</script>

{#snippet invitation()}
  <section class="paper panel stack tight">
    <h2>{t("friends.invite")}</h2>
    <Share path="/t/{table.id}" label={t("friends.invitation")} />
    <p class="soft">{t(table.host_starts ? "friends.host-starts" : "friends.starts-when-full")}</p>
  </section>
{/snippet}

<Page wide title={t("home.friends")}>
  <div class="columns">
    {#if table.seat === null && openSeats}
      <section class="paper panel stack tight">
        <h2>{t("friends.invited")}</h2>
        <JoinForm {table} />
      </section>
    {:else if hosting}
      {@render invitation()}
    {/if}

    <section class="paper panel stack tight">
      <h2>{heading}</h2>
      {#if hasTeams(table.rules) && table.seat !== null}
        <p class="soft">{t(hosting ? "friends.choose-sides-host" : "friends.choose-sides")}</p>
      {/if}
      <SeatList {sitting} />
      <div class="rules">
        <p>
          <RulesName rules={table.rules} />
          {#if table.turn_seconds}
            <br /><span class="soft">{t("friends.timer-is", { seconds: table.turn_seconds })}</span>
          {/if}
          {#if table.hints}<br /><span class="soft">{t("review.hints-allowed")}</span>{/if}
        </p>
        <button class="button small" onclick={onrules}>{t("app.rules")}</button>
      </div>
      {#if hosting}
        <Loaded load={getServer}>
          {#snippet children({ levels })}
            {#if openSeats}<LevelChoice
                label={t("friends.bot-level")}
                {levels}
                bind:value={level}
              />{/if}
            <div class="foot stack tight">
              <Alert message={attempt.error} />
              <button
                class="button primary"
                onclick={() => attempt.run(() => startTable(table.id, level))}
              >
                {openSeats ? t("friends.start", { count: openSeats }) : t("friends.start-now")}
              </button>
            </div>
          {/snippet}
        </Loaded>
      {/if}
    </section>

    {#if table.seat !== null && !hosting}{@render invitation()}{/if}
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    align-items: start;
    gap: 12px;
  }

  .rules {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }
</style>
