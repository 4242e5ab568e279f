<!-- A sentence in which each card, such as ♠Q, is drawn as a little card. -->
<script lang="ts">
  import { splitAtCards } from "../cards/card";
  import CardChip from "./CardChip.svelte";

  let { text }: { text: string } = $props();
</script>

{#each splitAtCards(text) as part, place (place)}{#if part.card}<CardChip
      card={part.card}
    />{:else}{part.text}{/if}{/each}
