<!-- A chapter of the course, from the first step that this browser has not done. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { answerStep } from "../../api/course";
  import type { Schemas } from "../../api/types";
  import { addressOf } from "../../app/addresses";
  import { cardLabel } from "../../cards/card";
  import { noteCardPlaces } from "../../table/board/flight";
  import Bar from "../../ui/Bar.svelte";
  import { t } from "../../words/words.svelte";
  import Finish from "../Finish.svelte";
  import { learningPath } from "../lesson/progress.svelte";
  import Onward from "../Onward.svelte";
  import PlayNow from "../PlayNow.svelte";
  import Question from "../puzzles/Question.svelte";
  import Steps from "../Steps.svelte";
  import { doneIn, markDone } from "./progress";

  let { name, chapter }: { name: string; chapter: Schemas["CourseChapter"] } = $props();

  const { steps, following, theme } = $derived(chapter);
  const title = $derived(t(`course.${name}`));

  let at = $state(untrack(() => Math.max(0, doneIn(name, steps.length).indexOf(false))));
  let verdict = $state.raw<Schemas["Judgement"]>();

  async function onanswer(cards: string[]) {
    const judged = await answerStep(name, at, cards);
    if (judged.grade === "good") markDone(name, at);
    return judged;
  }

  function goOn() {
    if (verdict?.grade === "good") at++;
    else noteCardPlaces();
    verdict = undefined;
  }
</script>

{#if at < steps.length}
  {const { puzzle, shown } = $derived(steps[at])}
  {const verb = $derived(puzzle.given.length ? "pass" : "play")}
  {#key at}
    <Question
      {puzzle}
      {title}
      line="{at + 1}/{steps.length} · {t(shown ? 'course.example' : 'course.exercise')}"
      text={t(`course.${name}-${at + 1}`)}
      task={shown ? t(`course.show-${verb}`, { card: cardLabel(shown) }) : undefined}
      praise={shown ? t("course.shown") : undefined}
      {shown}
      bind:verdict
      {onanswer}
    >
      {#snippet underBar()}<Steps count={steps.length} {at} />{/snippet}
      {#snippet onward()}
        <Onward
          label={t(verdict?.grade === "good" ? "lesson.next" : "lesson.again")}
          onclick={goOn}
        />
      {/snippet}
    </Question>
  {/key}
{:else}
  <Bar {title} back={{ label: t("lesson.learning"), href: learningPath() }} />
  <Finish
    fan={["KH", "QS", "QH"]}
    title={t(following ? "course.chapter-over" : "course.last-over")}
    text={t(`course.${name}-rule`)}
  >
    {#if following}
      <a class="button primary large" href={addressOf(`/course/${following}`)}>
        {t("course.next-chapter", { title: t(`course.${following}`) })}
      </a>
    {/if}
    <a class="button" href={addressOf(`/puzzles/${theme}`)}>{t("course.more-like-these")}</a>
    <PlayNow primary={!following} />
  </Finish>
{/if}
