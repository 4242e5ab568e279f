<!-- A table that waits for its players: the invitation, the seats and the rules. -->
<script lang="ts">
  import { getServer } from "../api/site";
  import { setSeat, startTable } from "../api/tables";
  import Portrait from "../cards/Portrait.svelte";
  import { usualLevel } from "../home/deal";
  import LevelChoice from "../home/LevelChoice.svelte";
  import RulesName from "../rules/RulesName.svelte";
  import { seatName } from "../table/names";
  import type { Sitting } from "../table/sitting.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Page from "../ui/Page.svelte";
  import Share from "../ui/Share.svelte";
  import { t } from "../words/words.svelte";
  import JoinForm from "./JoinForm.svelte";

  interface Props {
    sitting: Sitting;
    sitAgain: () => void;
    onrules: () => void;
  }

  let { sitting, sitAgain, onrules }: Props = $props();

  const attempt = new Attempt();
  let chosenLevel = $state("");

  const table = $derived(sitting.table);
  const hosting = $derived(table.seat !== null && table.seat === table.host);
  const openSeats = $derived(table.seats.filter((seat) => seat.kind === "open").length);

  function status(seat: number): string {
    const { kind, level } = table.seats[seat];
    if (kind !== "person") return level ? t(`level.${level}`) : "";
    const presence = t(sitting.away.includes(seat) ? "friends.away" : "friends.connected");
    return seat === table.host ? `${t("friends.host")} · ${presence}` : presence;
  }
</script>

<Page wide title={t("home.friends")}>
  <div class="columns">
    <section class="paper panel stack tight">
      {#if table.seat === null}
        <h2>{t("friends.invited")}</h2>
        <JoinForm {table} {sitAgain} />
      {:else}
        <h2>{t("friends.invite")}</h2>
        <Share path="/t/{table.id}" label={t("friends.invitation")} />
        <p class="soft">{t("friends.starts-when-full")}</p>
      {/if}
    </section>

    <section class="paper panel stack tight">
      <h2>{t("friends.seats")}</h2>
      <ol class="seats" aria-live="polite">
        {#each table.seats as { kind }, seat (seat)}
          <li class={{ open: kind === "open" }}>
            <span class="portrait">
              {#if kind !== "open"}<Portrait index={seat} />{/if}
            </span>
            <span class="who">
              <strong class="clipped">{seatName(table, seat)}</strong>
              <span class="soft">{status(seat)}</span>
            </span>
            {#if hosting && kind !== "open" && seat !== table.seat}
              <button
                class="button small"
                onclick={() => attempt.run(() => setSeat(table.id, seat, "open"))}
              >
                {t("friends.free-seat")}
              </button>
            {/if}
          </li>
        {/each}
      </ol>
      <div class="rules">
        <p>
          <RulesName rules={table.rules} />
          {#if table.turn_seconds}
            <br /><span class="soft">{t("friends.timer-is", { seconds: table.turn_seconds })}</span>
          {/if}
        </p>
        <button class="button small" onclick={onrules}>{t("app.rules")}</button>
      </div>
      {#if hosting}
        <Loaded load={getServer}>
          {#snippet children({ levels })}
            {const level = $derived(chosenLevel || usualLevel(levels))}
            <LevelChoice
              label={t("friends.bot-level")}
              {levels}
              bind:value={() => level, (other) => (chosenLevel = other)}
            />
            <button
              class="button primary"
              onclick={() => attempt.run(() => startTable(table.id, level))}
            >
              {t("friends.start", { count: openSeats })}
            </button>
          {/snippet}
        </Loaded>
      {/if}
      <Alert message={attempt.error} />
    </section>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    align-items: start;
    gap: 12px;
  }

  li,
  .rules {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 52px;
    border-bottom: 1px solid var(--line);
  }

  .portrait {
    flex: none;
    width: 36px;
    height: 36px;
  }

  .open .portrait {
    border: 1.5px dashed var(--text-soft);
    border-radius: 50%;
  }

  .open strong {
    color: var(--text-soft);
    font-weight: 400;
  }

  .who,
  .rules p {
    flex: 1;
    min-width: 0;
    line-height: 1.35;
  }

  .who {
    display: grid;
  }

  .rules {
    padding-bottom: 8px;
  }
</style>
