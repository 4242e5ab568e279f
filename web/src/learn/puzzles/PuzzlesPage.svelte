<script lang="ts">
  import { getPuzzles } from "../../api/progress";
  import Loaded from "../../ui/Loaded.svelte";
  import NoneDue from "./NoneDue.svelte";
  import Puzzle from "./Puzzle.svelte";

  let asked = $state(0);
  const askAgain = () => asked++;
</script>

{#key asked}
  <Loaded wholePage load={getPuzzles}>
    {#snippet children(puzzles)}
      {#if puzzles.next}
        <Puzzle puzzle={puzzles.next} due={puzzles.due} onnext={askAgain} />
      {:else}
        <NoneDue {puzzles} justAsked={asked > 0} onreviewed={askAgain} />
      {/if}
    {/snippet}
  </Loaded>
{/key}
