<!-- A card in a fan. All that it shows stands in the strip that the next card leaves in sight. -->
<script lang="ts">
  import { suitOf } from "./card";
  import { chosenDeck } from "./decks";
  import Index from "./Index.svelte";
  import { SUIT_SHAPES } from "./marks";
  import Stock from "./Stock.svelte";

  interface Props {
    card: string;
    /** The width of that strip, as a share of the card's. */
    strip: number;
    /** What lies on it. Its index is the same in every case. */
    under: "card" | "row" | "nothing";
  }

  let { card, strip, under }: Props = $props();

  const INDEX = { width: 29, largest: 1.36 };

  const size = $derived(Math.min(Math.max((100 * strip) / INDEX.width, 1), INDEX.largest));
  const [x, scale] = $derived(
    under === "card" ? [50 * strip, Math.min(1, 1.75 * strip)] : [62, 1.3],
  );
</script>

<Stock {card}>
  {#if "JQK".includes(card[0]) && under !== "row"}
    <svg x="4" width="92" height="136" viewBox="4 0 92 136">
      <use
        href="{chosenDeck().art}#{card}-figure"
        transform="translate({x} {136 - 27 * scale}) scale({0.29 * scale})"
      />
    </svg>
  {:else}
    <use href="{chosenDeck().art}#foot" />
    {#if under === "nothing"}
      <path d={SUIT_SHAPES[suitOf(card)]} transform="translate({x} 96) scale(2.5)" />
    {/if}
  {/if}
  <Index {card} transform="translate({15 * size} 9) scale({size})" />
</Stock>
