<!-- Loads the part of the settings that only the static site has. -->
<script lang="ts">
  import { allWords } from "../words/words.svelte";

  const loading =
    import.meta.env.MODE === "site" &&
    Promise.all([import("./AppSettings.svelte"), allWords()]).catch(console.warn);
</script>

{#await loading then loaded}
  {#if loaded}
    {const AppSettings = $derived(loaded[0].default)}
    <AppSettings />
  {/if}
{/await}
