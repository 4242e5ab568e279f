<!-- `/puzzles[/<theme>]`: every puzzle that is due, or those of one kind. -->
<script lang="ts">
  import { getPuzzles } from "../../api/progress";
  import Loaded from "../../ui/Loaded.svelte";
  import NoneDue from "./NoneDue.svelte";
  import Puzzle from "./Puzzle.svelte";

  let { arg: theme }: { arg: string } = $props();

  let asked = $state(0);
  const askAgain = () => asked++;
</script>

{#key asked}
  <Loaded wholePage load={() => getPuzzles(theme)}>
    {#snippet children(puzzles)}
      {#if puzzles.next}
        <Puzzle puzzle={puzzles.next} due={puzzles.due} {theme} onnext={askAgain} />
      {:else}
        <NoneDue {puzzles} {theme} justAsked={asked > 0} onreviewed={askAgain} />
      {/if}
    {/snippet}
  </Loaded>
{/key}
