<script lang="ts">
  import type { Suit } from "./card";
  import { SUIT_SHAPES } from "./marks";

  let { suit }: { suit: Suit } = $props();
</script>

<svg viewBox="-10 -10 20 20" aria-hidden="true">
  <path d={SUIT_SHAPES[suit]} fill="currentColor" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
  }
</style>
