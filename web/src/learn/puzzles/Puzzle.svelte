<!-- A position in which the player once went wrong, on the real table. -->
<script lang="ts">
  import { answerPuzzle } from "../../api/progress";
  import type { Move, Schemas } from "../../api/types";
  import { addressOf } from "../../app/addresses";
  import { linkTo } from "../../coach/steps";
  import { cardsText } from "../../coach/terms";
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
    onnext: () => void;
  }

  let { puzzle, due, onnext }: Props = $props();

  const attempt = new Attempt();
  let verdict = $state.raw<Schemas["PuzzleVerdict"]>();
  let showsSoFar = $state(false);

  const table = $derived(verdict ? held(verdict.table) : puzzle.table);
  const headline = $derived.by(() => {
    if (!verdict) return t(table.phase === "pass" ? "puzzle.task-pass" : "puzzle.task-play");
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
      verdict = answer;
    });
  }
</script>

{#snippet tools()}
  <Tool icon="cards" label={t("puzzle.so-far")} onclick={() => (showsSoFar = true)} />
{/snippet}

<Bar
  title={t("puzzle.title")}
  line="{t('puzzle.left', { count: due })} · {presetName(table.rules)}"
  {tools}
/>
<Stage
  text={verdict ? say(verdict.why) : t("puzzle.idea")}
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
        <Tool
          icon="lens"
          label={t("review.title")}
          href={addressOf(
            `/review/${source.game}/${source.deal}#${linkTo({ trick, pass_number: puzzle.table.pass_number ?? 0 })}`,
          )}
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
