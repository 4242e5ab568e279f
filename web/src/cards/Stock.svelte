<!-- A blank card of 100 by 140. What is printed on it takes its suit's colour. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { suitOf } from "./card";
  import { chosenDeck } from "./decks";

  let { card, children }: { card: string; children: Snippet } = $props();
</script>

<svg viewBox="0 0 100 140" class={suitOf(card)} fill="currentColor" aria-hidden="true">
  <rect width="100" height="140" rx="7.4" fill="var(--stock, {chosenDeck().paper})" />
  {@render children()}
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
