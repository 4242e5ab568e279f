<!-- Who is at the table and who is connected. Seats are freed, and given to bots, from here. -->
<script lang="ts">
  import { setSeat } from "../api/tables";
  import Portrait from "../cards/Portrait.svelte";
  import { seatName } from "../table/names";
  import type { Sitting } from "../table/sitting.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";
  import { canSeatBot, isHost } from "./seats";
  import StandInButton from "./StandInButton.svelte";

  let { sitting }: { sitting: Sitting } = $props();

  const attempt = new Attempt();

  const table = $derived(sitting.table);
  const playing = $derived(table.phase !== "waiting" && table.phase !== "game-over");
  const onlookers = $derived(sitting.presence?.onlookers ?? 0);

  function status(seat: number): string {
    const { kind, level } = table.seats[seat];
    const heir = table.reserved.find((reserved) => reserved.seat === seat);
    if (seat === table.reserved_seat) return t("friends.reserved-you");
    if (heir) return t("friends.reserved", { name: heir.name || t("friends.no-name") });
    if (kind !== "person") return level ? t(`level.${level}`) : "";
    return [
      seat === table.host && t("friends.host"),
      t(sitting.away.includes(seat) ? "friends.away" : "friends.connected"),
      level && t("friends.stand-in"),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  function canFree(seat: number): boolean {
    if (import.meta.env.MODE === "site") return false; // Nobody could come to take it.
    if (seat === table.reserved_seat) return playing;
    if (seat === table.seat) return table.phase === "waiting" && !isHost(table);
    if (!isHost(table) || table.seats[seat].kind === "open") return false;
    const isReserved = table.reserved.some((reserved) => reserved.seat === seat);
    return table.phase === "waiting" || (playing && (isReserved || sitting.away.includes(seat)));
  }
</script>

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
      <span class="row">
        {#if playing && canSeatBot(table, seat, sitting.away)}<StandInButton {table} {seat} />{/if}
        {#if canFree(seat)}
          <button
            class="button small"
            onclick={() => attempt.run(() => setSeat(table.id, seat, "open"))}
          >
            {t(
              seat === (table.seat ?? table.reserved_seat) ? "friends.leave" : "friends.free-seat",
            )}
          </button>
        {/if}
      </span>
    </li>
  {/each}
</ol>
{#if onlookers && table.phase !== "waiting"}
  <p class="soft">{t("friends.onlookers", { count: onlookers })}</p>
{/if}
<Alert message={attempt.error} />

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 4px 8px;
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
  }

  .portrait {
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

  .row {
    align-items: stretch;
  }

  .who {
    display: grid;
    flex: 1 1 110px;
    min-width: 0;
    line-height: 1.35;
  }
</style>
