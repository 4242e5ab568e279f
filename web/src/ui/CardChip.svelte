<!-- A card the size of a word. The suit is drawn, since phones turn ♥ and ♠ into emoji. -->
<script lang="ts">
  import { rankText, SUIT_SYMBOLS, suitOf } from "../cards/card";
  import SuitMark from "../cards/SuitMark.svelte";
  import { cardName } from "../words/terms";

  let { card }: { card: string } = $props();

  const suit = $derived(suitOf(card));
</script>

<span class="chip {suit}" role="img" aria-label={cardName(card)}>
  <span class="suit"><SuitMark {suit} /></span><span class="unseen">
    {SUIT_SYMBOLS[suit]}
  </span>{rankText(card)}
</span>

<style>
  .chip {
    position: relative;
    display: inline-block;
    margin: 0 0.1em;
    padding: 0 0.22em 0 0.15em;
    border: 1px solid #1d243340;
    border-radius: 0.25em;
    background: #fffdf7;
    font-weight: 700;
    line-height: 1.2;
    white-space: nowrap;
  }

  .C {
    color: var(--suit-C);
  }

  .D {
    color: var(--suit-D);
  }

  .H {
    color: var(--suit-H);
  }

  .S {
    color: var(--suit-S);
  }

  .suit {
    display: inline-block;
    width: 0.8em;
    margin-right: 0.04em;
    vertical-align: -0.04em;
  }
</style>
