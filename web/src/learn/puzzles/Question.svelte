<!-- One position on the real table, with all that its seat has seen, and then the verdict. -->
<script lang="ts" generics="Verdict extends Schemas['Judgement']">
  import type { Snippet } from "svelte";
  import type { Move, Schemas } from "../../api/types";
  import { cardsText } from "../../coach/terms";
  import Board from "../../table/board/Board.svelte";
  import { noteCardPlaces } from "../../table/board/flight";
  import { Attempt } from "../../ui/attempt.svelte";
  import Bar from "../../ui/Bar.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Tool from "../../ui/Tool.svelte";
  import { say, t } from "../../words/words.svelte";
  import { learningPath } from "../lesson/progress.svelte";
  import { cardsOf, held } from "../move";
  import Stage from "../Stage.svelte";
  import SoFar from "./SoFar.svelte";

  interface Props {
    puzzle: Schemas["PuzzleView"];
    title: string;
    line: string;
    text: string;
    /** In place of the usual question. */
    task?: string;
    /** In place of the usual word on a right answer. */
    praise?: string;
    /** The answer, where it is given away. */
    shown?: string | null;
    verdict?: Verdict;
    onanswer: (cards: string[]) => Promise<Verdict>;
    underBar?: Snippet;
    /** These two stand beside the prompt once there is a verdict. */
    onward: Snippet;
    tool?: Snippet;
  }

  let {
    puzzle,
    title,
    line,
    text,
    task,
    praise,
    shown,
    verdict = $bindable(),
    onanswer,
    underBar,
    onward,
    tool,
  }: Props = $props();

  const attempt = new Attempt();
  let showsSoFar = $state(false);

  const table = $derived(verdict ? held(verdict.table) : puzzle.table);
  const headline = $derived.by(() => {
    if (!verdict) return task ?? t(puzzle.given.length ? "course.task-pass" : "course.task-play");
    if (verdict.grade === "good") return praise ?? t("course.right");
    const cards = cardsText(verdict.best.filter((card) => !puzzle.given.includes(card)));
    const cost = Math.round(verdict.cost * 10) / 10;
    return t(verdict.grade === "inaccuracy" ? "puzzle.close" : "puzzle.missed", { cards, cost });
  });

  function onmove(move: Move) {
    void attempt.run(async () => {
      const judged = await onanswer(cardsOf(move));
      noteCardPlaces();
      verdict = judged;
    });
  }
</script>

{#snippet tools()}
  <Tool icon="cards" label={t("puzzle.so-far")} onclick={() => (showsSoFar = true)} />
{/snippet}

<Bar {title} {line} {tools} back={{ label: t("lesson.learning"), href: learningPath() }} />
{@render underBar?.()}
<Stage
  text={verdict ? say(verdict.why) : text}
  task={headline}
  right={verdict ? verdict.grade === "good" : null}
  busy={attempt.busy}
>
  <Board
    staged
    {table}
    {onmove}
    given={puzzle.given}
    suggested={shown && !verdict ? [shown] : undefined}
    busy={attempt.busy || verdict !== undefined}
    notice={attempt.error || (attempt.busy && !puzzle.difficulty ? t("puzzle.judging") : "")}
    action={verdict && onward}
    right={verdict && tool}
  />
</Stage>

{#if showsSoFar}
  <Dialog title={t("puzzle.so-far")} onclose={() => (showsSoFar = false)}>
    <SoFar table={puzzle.table} />
  </Dialog>
{/if}
