<!-- A sentence in which each card, such as ♠Q, is drawn as a little card. -->
<script lang="ts">
  import { splitAtCards } from "../cards/card";
  import CardChip from "./CardChip.svelte";

  let { text }: { text: string } = $props();
</script>

{#each splitAtCards(text) as part, place (place)}{#if part.card}<span>
      <CardChip card={part.card} />{part.text}
    </span>{:else}{part.text}{/if}{/each}

<style>
  /* The punctuation after a card must not start a line. */
  span {
    white-space: nowrap;
  }
</style>
