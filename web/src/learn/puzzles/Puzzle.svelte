<!-- A position in which the player once went wrong, on the real table. -->
<script lang="ts">
  import { answerPuzzle } from "../../api/progress";
  import type { Move, Schemas } from "../../api/types";
  import { linkTo } from "../../coach/steps";
  import { cardsText, sameCards, totalsText } from "../../coach/terms";
  import Board from "../../table/board/Board.svelte";
  import { noteCardPlaces } from "../../table/board/flight";
  import { Attempt } from "../../ui/attempt.svelte";
  import Bar from "../../ui/Bar.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Tool from "../../ui/Tool.svelte";
  import { presetName } from "../../words/terms";
  import { say, t } from "../../words/words.svelte";
  import { cardsOf, held } from "../move";
  import Onward from "../Onward.svelte";
  import Stage from "../Stage.svelte";
  import SoFar from "./SoFar.svelte";

  interface Props {
    puzzle: Schemas["PuzzleView"];
    due: number;
    /** The kind that was asked for, if any. */
    theme: string;
    onnext: () => void;
  }

  let { puzzle, due, theme, onnext }: Props = $props();

  const attempt = new Attempt();
  let verdict = $state.raw<Schemas["PuzzleVerdict"]>();
  let answered = $state.raw<string[]>([]);
  let showsSoFar = $state(false);

  const table = $derived(verdict ? held(verdict.table) : puzzle.table);
  const headline = $derived.by(() => {
    if (!verdict) return t(table.phase === "pass" ? "puzzle.task-pass" : "puzzle.task-play");
    // An earlier coach may have marked down a move that is right by the game.
    if (verdict.grade === "good" && sameCards(answered, verdict.played_then))
      return t("puzzle.right-then");
    if (verdict.grade === "good")
      return t("puzzle.solved", { cards: cardsText(verdict.played_then) });
    const cost = Math.round(verdict.cost * 10) / 10;
    return t(verdict.grade === "inaccuracy" ? "puzzle.close" : "puzzle.missed", {
      cards: cardsText(verdict.best),
      cost,
    });
  });

  function onmove(move: Move) {
    void attempt.run(async () => {
      const answer = await answerPuzzle(puzzle.id, cardsOf(move));
      noteCardPlaces();
      [verdict, answered] = [answer, cardsOf(move)];
    });
  }
</script>

{#snippet tools()}
  <Tool icon="cards" label={t("puzzle.so-far")} onclick={() => (showsSoFar = true)} />
{/snippet}

<Bar
  title={t("puzzle.title")}
  line="{t('puzzle.left', { count: due })} · {theme
    ? t(`progress.theme-${theme}`)
    : presetName(table.rules)}"
  {tools}
/>
<Stage
  text={verdict ? say(verdict.why) : puzzle.totals_matter ? totalsText(table) : t("puzzle.idea")}
  task={headline}
  right={verdict ? verdict.grade === "good" : null}
  busy={attempt.busy}
>
  <Board
    {table}
    {onmove}
    busy={attempt.busy || verdict !== undefined}
    notice={attempt.error || (attempt.busy ? t("puzzle.judging") : "")}
  >
    {#snippet action()}
      {#if verdict}<Onward label={t("lesson.next")} onclick={onnext} />{/if}
    {/snippet}
    {#snippet right()}
      {#if verdict}
        {const { source, trick } = $derived(verdict)}
        {const pass_number = $derived(puzzle.table.pass_number ?? 0)}
        <Tool
          icon="lens"
          label={t("review.title")}
          href="/review/{source.game}/{source.deal}/{source.seat}#{linkTo({ trick, pass_number })}"
        />
      {/if}
    {/snippet}
  </Board>
</Stage>

{#if showsSoFar}
  <Dialog title={t("puzzle.so-far")} onclose={() => (showsSoFar = false)}>
    <SoFar table={puzzle.table} />
  </Dialog>
{/if}
