<script lang="ts">
  import { suitOf } from "./card";
  import art from "./deck.svg?url";
  import { RANK_STROKES, SUIT_SHAPES } from "./marks";
  import { PIPS } from "./pips";

  let { card }: { card: string } = $props();

  const rank = $derived(card.charAt(0));
  const suit = $derived(suitOf(card));
  const pips = $derived(PIPS[rank]);
</script>

<svg viewBox="0 0 100 140" class={suit} fill="currentColor" aria-hidden="true">
  <rect width="100" height="140" rx="7.4" fill="#fbf6ea" />
  {#if pips}
    <use href="{art}#field" />
    {#each pips.places as [x, y], place (place)}
      <path
        d={SUIT_SHAPES[suit]}
        transform="translate({x} {y}) scale({y > 70 ? -pips.size : pips.size})"
      />
    {/each}
  {:else}
    <use href="{art}#{card}" />
  {/if}
  {#each [0, 180] as turn (turn)}
    <g transform="rotate({turn} 50 70) translate(14.5 9)">
      <path
        d={RANK_STROKES[rank]}
        fill="none"
        stroke="currentColor"
        stroke-width="3.7"
        stroke-linejoin="round"
      />
      <path d={SUIT_SHAPES[suit]} transform="translate(0 34.5) scale(.88)" />
    </g>
  {/each}
  <rect
    x=".4"
    y=".4"
    width="99.2"
    height="139.2"
    rx="7"
    fill="none"
    stroke="#8d8a84"
    stroke-width=".8"
  />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
  }
  .C {
    color: var(--suit-C, #1d2433);
  }
  .D {
    color: var(--suit-D, #c5312a);
  }
  .H {
    color: var(--suit-H, #c5312a);
  }
  .S {
    color: var(--suit-S, #1d2433);
  }
</style>
