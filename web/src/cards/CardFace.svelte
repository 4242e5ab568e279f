<script lang="ts">
  import { suitOf } from "./card";
  import { chosenDeck } from "./decks";
  import Index from "./Index.svelte";
  import { SUIT_SHAPES } from "./marks";
  import { PIPS } from "./pips";
  import Stock from "./Stock.svelte";

  let { card }: { card: string } = $props();

  const pips = $derived(PIPS[card[0]]);
</script>

<Stock {card}>
  <use href="{chosenDeck().art}#{pips ? 'field' : card}" />
  {#each pips?.places ?? [] as [x, y], place (place)}
    <path
      d={SUIT_SHAPES[suitOf(card)]}
      transform="translate({x} {y}) scale({y > 70 ? -pips.size : pips.size})"
    />
  {/each}
  {#each [0, 180] as turn (turn)}
    <Index {card} transform="rotate({turn} 50 70) translate(14.5 9)" />
  {/each}
</Stock>
