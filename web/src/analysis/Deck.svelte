<!-- The whole deck as a keyboard. A card never moves, so the thumb learns where each one is. -->
<script lang="ts">
  import type { Board, Worth } from "../api/analysis";
  import { RANKS, rankText, type Suit } from "../cards/card";
  import SuitMark from "../cards/SuitMark.svelte";
  import "../coach/grades.css";
  import { cardName } from "../words/terms";
  import { listed, t } from "../words/words.svelte";

  interface Props {
    /** Without it every card is offered, so that tapping can begin before the first answer. */
    board?: Board;
    worth?: Worth;
    /** These have been tapped, and not yet judged. */
    waiting: string[];
    ontap: (card: string) => void;
  }

  let { board, worth, waiting, ontap }: Props = $props();

  const SUITS: Suit[] = ["C", "D", "S", "H"];

  let deck: HTMLElement;
  let focused = $state("2C");

  const moveOf = (card: string) =>
    worth?.moves.find(({ cards }) => cards.length === 1 && cards[0] === card);

  /** A cost that is within the noise of the estimate is not given as a figure. */
  const costText = ({ cost, grade }: Worth["moves"][number]) => (grade ? cost.toFixed(1) : "≈0");

  function marksOf(card: string) {
    const best = !!worth?.moves[0].cards.includes(card);
    return {
      held: !!board?.hand.includes(card),
      chosen: !!board?.chosen.includes(card),
      gone: !!board?.gone.includes(card),
      next: board?.next === card,
      best,
    };
  }

  function labelOf(card: string): string {
    const [marks, move] = [marksOf(card), moveOf(card)];
    const notes = (["held", "gone", "next", "best"] as const).filter((mark) => marks[mark]);
    const cost = move && !marks.best && t("analysis.card-cost", { cost: costText(move) });
    const words = notes.map((mark) => t(`analysis.card-${mark}`));
    return listed([cardName(card), ...words, ...(cost ? [cost] : [])]);
  }

  /** The arrows go to the nearest card that way, however the suits are folded. */
  function moveFocus(event: KeyboardEvent) {
    const keys = [...deck.querySelectorAll("button")];
    const from = event.currentTarget as HTMLButtonElement;
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!sideways && !down) return;
    event.preventDefault();
    if (sideways) return keys[keys.indexOf(from) + sideways]?.focus();
    const distance = (key: HTMLElement) =>
      Math.hypot(key.offsetLeft - from.offsetLeft, 4 * (key.offsetTop - from.offsetTop));
    keys
      .filter((key) => Math.sign(key.offsetTop - from.offsetTop) === down)
      .sort((a, b) => distance(a) - distance(b))[0]
      ?.focus();
  }
</script>

<div class="deck" role="group" aria-label={t("analysis.deck")} bind:this={deck}>
  {#each SUITS as suit (suit)}
    <div class="suit {suit}">
      <span class="sign"><SuitMark {suit} /></span>
      {#each RANKS.map((rank) => rank + suit) as card (card)}
        {const marks = $derived(marksOf(card))}
        {const move = $derived(moveOf(card))}
        <button
          class={{ ...marks, waiting: waiting.includes(card) }}
          data-card={card}
          tabindex={card === focused ? 0 : -1}
          aria-disabled={!!board && !board.possible.includes(card)}
          aria-pressed={board?.size ? marks.chosen : undefined}
          onclick={() => ontap(card)}
          onfocus={() => (focused = card)}
          onkeydown={moveFocus}
        >
          <span class="unseen">{labelOf(card)}</span>
          <span class="face" aria-hidden="true"><SuitMark {suit} />{rankText(card)}</span>
          {#if marks.best}
            <span class="cost top" aria-hidden="true">{t("analysis.best")}</span>
          {:else if move}
            <span class="cost number {move.grade ?? 'good'}" aria-hidden="true">
              {costText(move)}
            </span>
          {/if}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .deck {
    position: relative;
    display: grid;
    gap: 6px;
    user-select: none;
    -webkit-user-select: none;
  }

  .suit {
    display: grid;
    grid-auto-rows: var(--key);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 2px;
  }

  .C {
    --ink-of-suit: var(--suit-C);
  }

  .D {
    --ink-of-suit: var(--suit-D);
  }

  .H {
    --ink-of-suit: var(--suit-H);
  }

  .S {
    --ink-of-suit: var(--suit-S);
  }

  .sign {
    place-self: center;
    width: min(22px, 70%);
    color: var(--text-soft);
  }

  :is(.D, .H) .sign {
    color: #f08a80;
  }

  button {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border-radius: 5px;
    background: var(--paper);
    color: var(--ink-of-suit);
    font-size: 17px;
    font-weight: 700;
    line-height: 1;
    outline-offset: 0;
  }

  button:focus-visible {
    z-index: 1;
  }

  .face {
    display: flex;
    flex: 1;
    flex-wrap: wrap-reverse;
    place-content: center;
    align-items: center;
    gap: 1px;
    width: 100%;
    white-space: nowrap;
  }

  .face :global(svg) {
    width: 0.75em;
  }

  .held {
    background: #ffe7ad;
  }

  button[aria-disabled="true"] {
    background: var(--cloth-light);
    color: #8fa3bf;
  }

  button.held[aria-disabled="true"] {
    box-shadow: inset 0 0 0 1.5px var(--ochre);
    color: var(--gold);
  }

  button.gone[aria-disabled="true"] {
    background: none;
    box-shadow: inset 0 0 0 1px #fbf6ea14;
    color: #4d6689;
  }

  button.chosen,
  button.waiting,
  button.waiting[aria-disabled] {
    background: var(--gold);
    box-shadow: inset 0 0 0 3px #a8741a;
    color: var(--ink-of-suit);
  }

  :is(.D, .H) :is(.chosen, .waiting) {
    color: color-mix(in srgb, var(--ink-of-suit), #000 15%);
  }

  .next .face {
    text-decoration: underline 2px;
    text-underline-offset: 1px;
  }

  .cost {
    width: 100%;
    padding: 1px 0;
    background: var(--grade);
    color: var(--on-grade);
    font-size: 11px;
  }

  .top {
    background: var(--green);
    color: #fff;
  }

  @media (hover: hover) {
    button[aria-disabled="false"]:hover {
      filter: brightness(0.93);
    }
  }

  @media (forced-colors: active) {
    button {
      border: 1px solid;
    }

    .held,
    .chosen {
      border-width: 4px;
    }
  }
</style>
