<!-- A puzzle of the bank, or a position in which the player once went wrong. -->
<script lang="ts">
  import { answerPuzzle } from "../../api/progress";
  import type { Schemas } from "../../api/types";
  import { linkTo } from "../../coach/steps";
  import { cardsText, sameCards, totalsText } from "../../coach/terms";
  import Tool from "../../ui/Tool.svelte";
  import { presetName } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import Onward from "../Onward.svelte";
  import Question from "./Question.svelte";
  import { sceneText } from "./seen";

  interface Props {
    puzzle: Schemas["PuzzleView"];
    due: number;
    /** The kind was asked for, so naming it gives nothing away. */
    ofOneKind: boolean;
    /** The last answer has raised the player's level. */
    promoted: boolean;
    onnext: () => void;
  }

  let { puzzle, due, ofOneKind, promoted, onnext }: Props = $props();

  let verdict = $state.raw<Schemas["PuzzleVerdict"]>();
  let answered = $state.raw<string[]>([]);

  const { table, difficulty } = $derived(puzzle);
  const line = $derived.by(() => {
    const own = t("puzzle.left", { count: due });
    const kind = t(`progress.theme-${puzzle.theme}`);
    const first = difficulty ? t(`course.difficulty-${difficulty}`) : own;
    return `${first} · ${ofOneKind || verdict ? kind : presetName(table.rules)}`;
  });
  const text = $derived.by(() => {
    if (puzzle.totals_matter) return totalsText(table);
    return difficulty ? sceneText(table) : t("puzzle.idea");
  });
  const ownTask = $derived(t(table.phase === "pass" ? "puzzle.task-pass" : "puzzle.task-play"));
  const praise = $derived.by(() => {
    if (!verdict?.source) return undefined;
    // An earlier coach may have marked down a move that is right by the game.
    if (sameCards(answered, verdict.played_then)) return t("puzzle.right-then");
    return t("puzzle.solved", { cards: cardsText(verdict.played_then) });
  });
</script>

<Question
  {puzzle}
  title={t("puzzle.title")}
  {line}
  {text}
  task={difficulty ? (promoted ? t("course.promoted") : undefined) : ownTask}
  {praise}
  bind:verdict
  onanswer={(cards) => answerPuzzle(puzzle.id, (answered = cards))}
>
  {#snippet onward()}<Onward label={t("lesson.next")} onclick={onnext} />{/snippet}
  {#snippet tool()}
    {#if verdict?.source}
      {const { game, deal, seat } = $derived(verdict.source)}
      {const when = $derived({ trick: verdict.trick, pass_number: table.pass_number ?? 0 })}
      <Tool
        icon="lens"
        label={t("review.title")}
        href="/review/{game}/{deal}/{seat}#{linkTo(when)}"
      />
    {/if}
  {/snippet}
</Question>
