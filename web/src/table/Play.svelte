<!-- A deal in progress: the board, and what surrounds it at a live table. -->
<script lang="ts">
  import { settings } from "../app/settings.svelte";
  import { Hinting } from "../coach/hinting.svelte";
  import Countdown from "../friends/Countdown.svelte";
  import { canSeatBot } from "../friends/seats";
  import StandInButton from "../friends/StandInButton.svelte";
  import TakeSeat from "../friends/TakeSeat.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Tool from "../ui/Tool.svelte";
  import { t } from "../words/words.svelte";
  import Board from "./board/Board.svelte";
  import { recapText, stalledSeat } from "./board/prompt";
  import LastTrick from "./LastTrick.svelte";
  import { isShared, seatName } from "./names";
  import { paced } from "./pace";
  import { onHintKey } from "./shortcuts";
  import ShownHand from "./ShownHand.svelte";
  import type { Sitting } from "./sitting.svelte";

  let { sitting }: { sitting: Sitting } = $props();

  const FORCED_CARD_MS = 450;

  const hinting = new Hinting(() => sitting.table);
  let showsLastTrick = $state(false);

  const table = $derived(sitting.table);
  const playback = $derived(sitting.playback);
  const lastTrick = $derived(table.tricks.at(-1));
  const stalled = $derived(stalledSeat(table, sitting.away));
  const recap = $derived.by(() => {
    if (sitting.timedOut) return t("friends.timed-out");
    return settings.speed === "instant" && !table.settled ? recapText(table) : "";
  });
  const warming = $derived(
    table.to_move.find((seat) => sitting.presence?.getting_ready.includes(seat)),
  );
  const failing = $derived(table.to_move.find((seat) => sitting.presence?.failing.includes(seat)));
  const notice = $derived.by(() => {
    if (sitting.trouble) return sitting.trouble;
    if (failing !== undefined) return t("table.bot-failed", { name: seatName(table, failing) });
    if (warming === undefined || table.legal.length) return "";
    return t("table.getting-ready", { name: seatName(table, warming) });
  });
  const automaticCard = $derived(
    table.phase === "play" &&
      !sitting.busy &&
      !sitting.trouble &&
      (playback.skipping || (settings.playForced && table.legal.length === 1))
      ? table.legal.at(0)
      : undefined,
  );

  $effect(() => {
    if (!automaticCard) return;
    const move = { play: automaticCard };
    const timer = setTimeout(
      () => sitting.move(move),
      playback.skipping ? 0 : paced(FORCED_CARD_MS),
    );
    return () => clearTimeout(timer);
  });

  const claim = () => sitting.move({ claim: true });

  function skip() {
    playback.skipping = true;
    playback.resume();
  }
</script>

<svelte:window onkeydown={onHintKey(() => hinting.offered && !sitting.busy && hinting.ask())} />

<Board
  {table}
  {notice}
  {recap}
  advice={hinting.advice}
  busy={sitting.busy}
  sweeping={playback.sweeping}
  away={sitting.away}
  onmove={(move) => sitting.move(move)}
>
  {#snippet left()}
    {#if table.seat !== null && !isShared(table)}
      <div data-once>
        <Tool
          icon="undo"
          label={t("table.undo")}
          disabled={!table.can_undo || sitting.busy}
          onclick={() => sitting.move({ undo: true })}
        />
      </div>
    {/if}
    {#if table.turn_seconds || isShared(table)}
      <Countdown deadline={table.turn_seconds && table.legal.length ? sitting.deadline : null} />
    {/if}
  {/snippet}
  {#snippet action()}
    {#if table.seat === null}
      {#if table.reserved_seat === null && table.seats.some((seat) => seat.kind === "open")}
        <TakeSeat {table} />
      {/if}
    {:else if stalled !== undefined && canSeatBot(table, stalled, sitting.away)}
      <StandInButton {table} seat={stalled} />
    {:else if table.settled && table.hand.length > 1 && !playback.skipping && !table.claim}
      <button class="button small offer" onclick={skip}>{t("table.skip")}</button>
    {:else if table.can_claim && !playback.skipping}
      <button class="button small offer" disabled={sitting.busy} onclick={claim}>
        {t("table.claim")}
      </button>
    {:else if hinting.offered}
      <div class={["hint", { waiting: hinting.waiting }]}>
        <Tool icon="bulb" label={t("review.hint")} onclick={() => hinting.ask()} />
      </div>
    {/if}
  {/snippet}
  {#snippet right()}
    <Tool
      icon="cards"
      label={t("table.last-trick-short")}
      disabled={!lastTrick}
      onclick={() => (showsLastTrick = true)}
    />
  {/snippet}
</Board>

{#if table.claim && settings.speed !== "instant" && !playback.skipping}
  <ShownHand {table} claim={table.claim} />
{/if}

{#if showsLastTrick && lastTrick}
  <Dialog title={t("table.last-trick")} onclose={() => (showsLastTrick = false)}>
    <LastTrick {table} trick={lastTrick} />
  </Dialog>
{/if}

<style>
  .hint {
    margin-right: -2px;
    color: #8fe3b4;
  }

  :global(.words):has(+ .hint) {
    flex: 1;
  }

  /* It stays dim for someone who has turned motion off. */
  .waiting {
    opacity: 0.4;
    animation: thinking 0.5s infinite alternate;
  }

  @keyframes thinking {
    from {
      opacity: 1;
    }
  }
</style>
