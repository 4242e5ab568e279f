<!-- Where many cards differ in worth, each player in turn taps those in their pile. -->
<script lang="ts">
  import type { Pad } from "../../api/pads";
  import CardChip from "../../ui/CardChip.svelte";
  import { cardName, pointsText } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import { faceValue } from "../lines";
  import { sideNames } from "../sides";
  import type { Piles } from "./piles.svelte";
  import Seats from "./Seats.svelte";

  let { piles, pad }: { piles: Piles; pad: Pad } = $props();

  const names = $derived(sideNames(pad));
  const cards = $derived(piles.cards);
  const points = $derived.by(() => {
    const hearts = piles.hearts.map((count) => count ?? 0);
    return faceValue(pad, { kind: "taken", cards, hearts, answers: {} });
  });
  const name = $derived(names[piles.picking]);
  const isLast = $derived(piles.visited.indexOf(piles.picking) === names.length - 1);
</script>

<div class="ask">
  <p class="clipped" aria-live="polite">{t(isLast ? "pad.rest-to" : "pad.pick", { name })}</p>
  <Seats
    turn
    {names}
    label={t("pad.whose-cards")}
    pressed={(seat) => seat === piles.picking}
    onpress={(seat) => piles.pickFor(seat)}
  >
    {#snippet beneath(seat)}{pointsText(pad.rules, points[seat])}{/snippet}
  </Seats>
  <div class="keys">
    {#each piles.form.picked as card (card)}
      {const taker = $derived(cards[card])}
      <button
        type="button"
        class={["key", { gone: taker !== undefined }]}
        aria-label={taker === undefined ? cardName(card) : `${cardName(card)}: ${names[taker]}`}
        data-once
        aria-pressed={taker === piles.picking}
        onclick={() => piles.pick(card)}
      >
        <span class="card"><CardChip {card} /></span>
        {#if taker !== undefined}<small class="clipped">{names[taker]}</small>{/if}
      </button>
    {/each}
    <button
      type="button"
      class="key next"
      onclick={() => piles.pickFor((piles.picking + 1) % names.length)}
    >
      {t("pad.next-player")}
    </button>
  </div>
</div>

<style>
  .key {
    display: grid;
    align-content: center;
    font-size: 0.875rem;
    line-height: 1.2;
  }

  .key:not(.gone) .card :global(.chip) {
    border-color: transparent;
    background: none;
    font-size: 1rem;
    margin: 0;
    padding: 0;
  }

  small {
    font-size: 0.75rem;
  }

  .keys .gone {
    border-color: transparent;
    background: var(--paper-deep);
    box-shadow: none;
  }

  .keys [aria-pressed="true"] {
    background: var(--indigo);
    color: var(--paper);
  }

  .keys .next {
    border-color: var(--indigo);
    color: var(--indigo);
    font-size: 0.75rem;
    font-weight: 700;
  }
</style>
