<script lang="ts">
  import { settings } from "../app/settings.svelte";
  import { BACKS } from "./backs";
  import art from "./deck.svg?url";
  import { chosenDeck } from "./decks";

  const back = $derived(BACKS[settings.back] ?? BACKS.waves);
</script>

<svg class="card-back" viewBox="0 0 100 140" aria-hidden="true">
  <rect
    x=".4"
    y=".4"
    width="99.2"
    height="139.2"
    rx="7"
    fill={chosenDeck().paper}
    stroke="#8d8a84"
    stroke-width=".8"
  />
  <rect x="6" y="6" width="88" height="128" fill={back.ground} />
  <svg x="6" y="6" width="88" height="128">
    <path d={back.pattern} fill="none" stroke={back.ink} stroke-width="1.1" />
  </svg>
  {#if back.crested}<use href="{art}#back-crest" />{/if}
</svg>

<style>
  .card-back {
    display: block;
    width: 100%;
    height: auto;
  }
</style>
