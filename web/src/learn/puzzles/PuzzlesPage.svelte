<!-- `/puzzles[/<kind>]`: one's own mistakes and the bank's puzzles, or one theme or difficulty. -->
<script lang="ts">
  import { DIFFICULTIES, getPuzzles } from "../../api/progress";
  import Loaded from "../../ui/Loaded.svelte";
  import { courseWords, t } from "../../words/words.svelte";
  import Awaited from "../Awaited.svelte";
  import NoneDue from "./NoneDue.svelte";
  import Puzzle from "./Puzzle.svelte";

  let { arg: kind }: { arg: string } = $props();

  const ofOneDifficulty = $derived(DIFFICULTIES.includes(kind));
  let asked = $state(0);
  const askAgain = () => asked++;
  let level = Infinity;

  async function load() {
    const [puzzles] = await Promise.all([getPuzzles(kind), courseWords()]);
    const promoted = puzzles.bank.level > level && !ofOneDifficulty;
    level = puzzles.bank.level;
    return { puzzles, promoted };
  }
</script>

{#key asked}
  <Loaded wholePage {load}>
    {#snippet meanwhile()}<Awaited title={t("puzzle.title")} />{/snippet}
    {#snippet children({ puzzles, promoted })}
      {#if puzzles.next}
        <Puzzle
          puzzle={puzzles.next}
          due={puzzles.due}
          ofOneKind={!!kind && !ofOneDifficulty}
          {promoted}
          onnext={askAgain}
        />
      {:else}
        <NoneDue {puzzles} {kind} onreviewed={askAgain} />
      {/if}
    {/snippet}
  </Loaded>
{/key}
