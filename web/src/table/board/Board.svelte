<!-- Draws a view of a table and emits the viewer's moves. It knows no rules and no server. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { Move, Table } from "../../api/types";
  import { settings } from "../../app/settings.svelte";
  import { cardLabel, sortCards } from "../../cards/card";
  import Advice from "../../coach/Advice.svelte";
  import Text from "../../ui/Text.svelte";
  import { say, t } from "../../words/words.svelte";
  import { boardLayout } from "./board-layout";
  import Facts from "./Facts.svelte";
  import Felt from "./Felt.svelte";
  import { noteCardPlaces, plateOf, type Origin } from "./flight";
  import Hand, { type Means } from "./Hand.svelte";
  import { onItsSide } from "./on-its-side";
  import { giverOf, newCards, promptFor, receivedText, stalledSeat, widowText } from "./prompt";
  import { seatingOf } from "./seating";
  import Tray from "./Tray.svelte";

  interface Props {
    table: Table;
    onmove: (move: Move) => void;
    /** A move is on its way, so no other may be made. */
    busy?: boolean;
    /** The finished trick is on its way to its taker. */
    sweeping?: boolean;
    away?: number[];
    /** Said in place of the usual prompt. */
    notice?: string;
    /** Said above the usual prompt, to the eye alone: a screen reader has heard it already. */
    recap?: string;
    /** A hint: its cards are raised, and its reason covers the prompt until it is put away. */
    advice?: { cards: string[]; text: string };
    /** These cards are raised as a hint's are, with no words. */
    suggested?: string[];
    /** These cards of a pass are already in the tray, and stay there. */
    given?: string[];
    /** It shows one position on a `Stage`, with a slip of words. */
    staged?: boolean;
    /** Beside the prompt: a tool at either end, and a button or a clock after the words. */
    left?: Snippet;
    right?: Snippet;
    action?: Snippet;
  }

  let {
    table,
    onmove,
    busy = false,
    sweeping = false,
    away = [],
    notice = "",
    recap = "",
    advice,
    suggested = [],
    given = [],
    staged = false,
    left,
    right,
    action,
  }: Props = $props();

  const NOT_YOUR_TURN_MS = 2500;
  const DEALT_APART_MS = 30;

  let width = $state(0);
  let height = $state(0);

  // A move in the making belongs to one decision, and goes when that changes.
  const decision = $derived(`${table.deal} ${table.pass_number} ${table.hand} ${table.legal}`);
  let draft = $derived({ decision, tray: given, raised: "", refused: "" });
  let shownAdvice = $derived(advice);

  // A position is left after a move or two, so it needs no room for a full hand.
  let mostHeld = 1;
  const handSize = $derived.by(() => {
    mostHeld = Math.max(mostHeld, table.hand.length);
    return staged ? mostHeld : table.rules.hand_size;
  });
  const besideSlip = $derived(staged && onItsSide.current);
  const { sideways, cornered, felt, frame } = $derived(
    boardLayout(width, height, seatingOf(table), handSize, besideSlip),
  );
  const passing = $derived(table.phase === "pass" && table.legal.length > 0);
  const trayFull = $derived(passing && draft.tray.length === table.pass_size);
  const cards = $derived(sortCards(table.hand, settings.sort));
  const refusal = $derived.by(() => {
    if (!draft.refused) return "";
    const reason = table.why_not[draft.refused];
    if (reason) return say(reason);
    return t(trayFull ? "table.tray-full" : "illegal.not-your-turn");
  });
  const prompt = $derived(
    draft.raised && !busy
      ? t("table.tap-again", { card: cardLabel(draft.raised) })
      : promptFor(table, draft.tray.length, stalledSeat(table, away)),
  );

  // The widow is news until the trick after the one that took it is over.
  let tricksWithWidow = $state(-Infinity);
  const widowIsNews = $derived(
    table.widow_taker !== null && table.turn !== null && table.tricks.length <= tricksWithWidow,
  );
  $effect(() => {
    if (table.widow_taker === null) tricksWithWidow = Infinity;
    else if (tricksWithWidow === Infinity) tricksWithWidow = table.tricks.length;
  });

  // A new hint is worth more than whatever was being said.
  $effect(() => {
    if (advice) untrack(() => (draft = { ...draft, raised: "", refused: "" }));
  });

  // Out of turn, no touch would put a refusal away, and it hides the buttons beside the prompt.
  $effect(() => {
    if (!draft.refused || table.legal.length) return;
    const timer = setTimeout(() => (draft = { ...draft, refused: "" }), NOT_YOUR_TURN_MS);
    return () => clearTimeout(timer);
  });

  function choose(card: string, means: Means): boolean {
    if (busy) return false;
    noteCardPlaces();
    if (!table.legal.includes(card) || trayFull) {
      draft = { ...draft, raised: "", refused: card };
      return false;
    }
    if (passing) {
      draft = { ...draft, tray: [...draft.tray, card], refused: "" };
      return false;
    }
    const plays = means !== "touch" || draft.raised === card;
    if (plays) onmove({ play: card });
    draft = { ...draft, raised: card, refused: "" };
    return plays;
  }

  function takeBack(card: string) {
    noteCardPlaces();
    draft = { ...draft, tray: draft.tray.filter((other) => other !== card), refused: "" };
  }

  function origin(card: string, place: number): Origin {
    if (table.received.includes(card)) return { selector: plateOf(giverOf(table)) };
    return { selector: ".felt", delay: place * DEALT_APART_MS };
  }
</script>

<div
  class={["board", { sideways, "beside-slip": besideSlip }]}
  style:--felt-width="{felt.width}px"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class={["facts", { cornered }]}><Facts {table} /></div>
  <Felt {table} {sweeping} {away}>
    {#snippet tray(box)}
      {#if table.seat !== null}
        <Tray
          {table}
          {box}
          {given}
          seat={table.seat}
          handCardWidth={frame.cardWidth}
          cards={passing ? draft.tray : table.pass_number ? table.second_passed : table.passed}
          onreturn={passing && !busy ? takeBack : undefined}
        />
      {/if}
    {/snippet}
  </Felt>
  <div class="prompt">
    {@render left?.()}
    <div class="middle">
      <div class="words" role="status">
        {#if refusal || notice}
          <p class="notice"><Text text={refusal || notice} /></p>
        {:else if shownAdvice && !trayFull && !draft.raised}
          <Advice {...shownAdvice} onclose={() => (shownAdvice = undefined)} />
        {:else if !trayFull}
          {#if widowIsNews}
            <p class="soft news" aria-hidden="true">{widowText(table)}</p>
          {:else if recap}
            <p class="soft news recap" aria-hidden="true">
              <Text text={recap} />
            </p>
          {:else if receivedText(table)}
            <p class="soft news"><Text text={receivedText(table)} /></p>
          {/if}
          <!-- Others' turns are announced as their cards fall. -->
          <p class={{ mine: table.legal.length }} aria-hidden={!table.legal.length}>
            <Text text={prompt} />
          </p>
        {/if}
      </div>
      {#if trayFull}
        <button
          class="button primary send"
          disabled={busy}
          onclick={() => onmove({ pass: draft.tray })}
          {@attach (button) => button.focus({ preventScroll: true })}
        >
          {t("table.pass")}
        </button>
      {:else if !refusal}
        {@render action?.()}
      {/if}
    </div>
    {@render right?.()}
  </div>
  {#if table.seat === null}
    <p class="watching soft" role="status">
      {t(table.reserved_seat === null ? "friends.watching" : "friends.from-next-deal")}
    </p>
  {:else if width}
    {#key table.deal}
      <Hand
        {frame}
        {cards}
        {origin}
        lifted={draft.tray}
        legal={table.legal}
        raised={draft.raised}
        suggested={advice?.cards ?? suggested}
        received={newCards(table)}
        onchoose={choose}
      />
    {/key}
  {/if}
</div>

<style>
  .board {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    height: 100%;
    background:
      radial-gradient(farthest-corner at 50% 40%, #0c182800 30%, #0c1828b3),
      url("../../styles/waves.svg") center;
    overflow: hidden;
    overflow: clip;
    user-select: none;
    -webkit-user-select: none;
  }

  /* The table lights up when letting go would put the card on it. */
  .board:has(:global(.legal[data-held="over"])) :global(.surface) {
    --inlay: var(--gold);
  }

  .prompt {
    position: relative;
    display: flex;
    align-items: center;
    gap: 2px;
    width: min(100%, 760px);
    height: 62px;
    margin: 0 auto;
    padding: 16px 2px 0;
  }

  .middle {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 0;
    height: 100%;
  }

  .middle:only-child {
    padding-inline: 10px;
  }

  .words {
    z-index: 3;
    min-width: 0;
    font-size: clamp(min(0.875rem, 4.4vw), 1.5vw, 1.0625rem);
    line-height: 1.3;
    text-align: center;
    word-break: auto-phrase;
  }

  /* It has the whole width, above the tools, so that seven cards and a name fit on a line. */
  .news {
    position: absolute;
    inset: auto 2px calc(100% - 15px);
    font-size: max(0.75rem, 0.875em);
    line-height: 1.25;
  }

  @media (max-width: 760px) {
    .mine {
      white-space: pre-line;
    }
  }

  .mine {
    color: var(--gold);
    font-weight: 700;
  }

  .notice {
    padding: 3px 8px;
    border-radius: 8px;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.9em;
    word-break: normal;
  }

  .send {
    flex: 0 1 200px;
    min-width: 80px;
    font-size: 1.0625rem;
  }

  .watching {
    padding: 0 12px 16px;
    text-align: center;
  }

  .sideways {
    grid-template:
      "felt facts" auto
      "felt ." minmax(0, 1fr)
      "felt prompt" auto
      "felt ." minmax(0, 1fr)
      "felt hand" auto / var(--felt-width) minmax(0, 1fr);
  }

  .beside-slip {
    grid-template:
      "facts ." auto
      "felt ." minmax(0, 1fr)
      "felt prompt" auto
      "felt hand" auto / var(--felt-width) minmax(0, 1fr);
  }

  .sideways .facts {
    grid-area: facts;
  }

  .sideways > :global(.felt) {
    grid-area: felt;
  }

  .sideways > :global(:is(.hand, .watching)) {
    grid-area: hand;
  }

  .sideways .prompt {
    grid-area: prompt;
    height: auto;
    min-height: 76px;
    padding-top: 20px;
  }

  .sideways .prompt :global(.tool) {
    min-width: 44px;
  }

  .beside-slip .prompt {
    min-height: 48px;
    padding-top: 0;
  }

  .beside-slip .news {
    position: static;
  }

  .cornered {
    --facts-align: start;

    width: calc(50% - 190px);
    height: 6px;
    padding: 6px 20px 0;
  }
</style>
