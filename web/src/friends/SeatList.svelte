<!-- Who is at the table and who is connected. Seats are changed, freed and given to bots here. -->
<script lang="ts">
  import { setSeat, sitAt, swapSeats } from "../api/tables";
  import { seatName } from "../table/names";
  import SeatPortrait from "../table/SeatPortrait.svelte";
  import { hasTeams, isOwnSide, sideColour, sideName, sideOf } from "../table/sides";
  import type { Sitting } from "../table/sitting.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";
  import { canSeatBot, isHost } from "./seats";
  import StandInButton from "./StandInButton.svelte";

  let { sitting }: { sitting: Sitting } = $props();

  const attempt = new Attempt();
  const id = $props.id();
  let list: HTMLElement;
  let picked = $state<{ seat: number; seq: number }>();

  const table = $derived(sitting.table);
  const playing = $derived(table.phase !== "waiting" && table.phase !== "game-over");
  const onlookers = $derived(sitting.presence?.onlookers ?? 0);

  // The host has picked this seat to move. Any change in the lobby drops the pick.
  const moving = $derived(picked?.seq === table.seq ? picked.seat : null);

  /** How the viewer can change the sides at this seat. The host moves a friend in two presses. */
  function seatChange(seat: number): { label: string; make: () => void } | null {
    const { id, rules, seq } = table;
    if (table.phase !== "waiting" || table.seat === null || !hasTeams(rules)) return null;
    const isPerson = table.seats[seat].kind === "person";
    if (seat === moving) return { label: t("friends.stay"), make: () => (picked = undefined) };
    if (moving !== null) {
      if (sideOf(rules, seat) === sideOf(rules, moving)) return null;
      const label = t(isPerson ? "friends.swap" : "friends.move-here");
      return { label, make: () => reseat(() => swapSeats(id, moving, seat, seq)) };
    }
    if (!isPerson && !isOwnSide(table, seat)) {
      return { label: t("friends.sit-here"), make: () => reseat(() => sitAt(id, seat)) };
    }
    if (!isPerson || seat === table.seat || !isHost(table)) return null;
    return { label: t("friends.move"), make: () => (picked = { seat, seq }) };
  }

  function reseat(request: () => Promise<unknown>) {
    // The button is about to go, and the keyboard should stay among the seats.
    list.focus({ preventScroll: true });
    void attempt.run(request);
  }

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

{#snippet row(seat: number)}
  {const { kind } = $derived(table.seats[seat])}
  <li class={{ open: kind === "open", moving: seat === moving }} data-place={seat}>
    <span class="portrait">
      {#if kind !== "open"}<SeatPortrait {table} {seat} />{/if}
    </span>
    <span class="who">
      <strong class="clipped" id="{id}-{seat}">{seatName(table, seat)}</strong>
      <span class="soft">{status(seat)}</span>
    </span>
    <span class="row" data-once>
      {#if playing && canSeatBot(table, seat, sitting.away)}<StandInButton {table} {seat} />{/if}
      {const change = $derived(seatChange(seat))}
      {#if change}
        <button class="button small" aria-describedby="{id}-{seat}" onclick={change.make}>
          {change.label}
        </button>
      {/if}
      {#if canFree(seat) && moving === null}
        <button
          class="button small"
          onclick={() => attempt.run(() => setSeat(table.id, seat, "open"))}
        >
          {t(seat === (table.seat ?? table.reserved_seat) ? "friends.leave" : "friends.free-seat")}
        </button>
      {/if}
    </span>
  </li>
{/snippet}

<div class="seats" aria-live="polite" tabindex="-1" bind:this={list}>
  {#if hasTeams(table.rules)}
    {#each table.rules.sides as seats, side (side)}
      <div class="side" role="group" aria-label={sideName(side)} style:--side={sideColour(side)}>
        <p class="label">
          {isOwnSide(table, seats[0])
            ? t("friends.your-side", { side: sideName(side) })
            : sideName(side)}
        </p>
        <ol class="places">
          {#each seats as seat (seat)}{@render row(seat)}{/each}
        </ol>
      </div>
    {/each}
  {:else}
    <ol class="places">
      {#each table.seats.keys() as seat (seat)}{@render row(seat)}{/each}
    </ol>
  {/if}
</div>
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

  .side {
    margin-bottom: 8px;
    border: 2px solid var(--side);
    border-radius: var(--radius);
  }

  .side .label {
    padding: 0 8px;
    border-radius: 7px 7px 0 0;
    background: var(--side);
  }

  .side li {
    padding-inline: 6px;
  }

  .side li:last-child {
    border: 0;
  }

  .side .button {
    padding-inline: 8px;
  }

  .moving {
    background: #d9a4412e;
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
    flex: 1 1 90px;
    min-width: 0;
    line-height: 1.35;
  }
</style>
