<!-- The one place for learning: the lesson, then the course, then puzzles. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { addressOf } from "../../app/addresses";
  import { DEFAULT_RULES } from "../../app/settings.svelte";
  import Page from "../../ui/Page.svelte";
  import Text from "../../ui/Text.svelte";
  import { t } from "../../words/words.svelte";
  import { isNewcomer, progress } from "../lesson/progress.svelte";
  import Mark from "../Mark.svelte";
  import Standing from "../puzzles/Standing.svelte";
  import { doneIn } from "./progress";

  let { chapters }: { chapters: Schemas["ListedChapter"][] } = $props();

  const LESSON = `/learn/${DEFAULT_RULES}`;

  const listed = $derived(
    chapters.map(({ name, steps }) => ({
      name,
      steps,
      done: doneIn(name, steps).filter(Boolean).length,
    })),
  );
  const unfinished = $derived(listed.filter(({ steps, done }) => done < steps));
  const next = $derived(unfinished.find(({ done }) => done) ?? unfinished.at(0));
</script>

{#snippet row(href: string, title: string, line: string, done: boolean, label: string | number)}
  <a class="row-link" href={addressOf(href)}>
    <Mark {done} {label} />
    <span>
      <strong><Text text={title} /></strong><span class="soft"><Text text={line} /></span>
    </span>
  </a>
{/snippet}

<Page title={t("lesson.learning")}>
  <section class="paper panel stack tight">
    <h2>{t("course.rules")}</h2>
    <!-- The course speaks of the queen, the pass and the moon, so the lesson must come first. -->
    {#if isNewcomer()}
      <p class="soft">{t("course.lesson-first")}</p>
      <a class="button primary" href={addressOf(LESSON)}>
        {t(progress.done.length ? "lesson.door-resume" : "course.begin-lesson")}
      </a>
    {:else}
      {const done = $derived(progress.done.includes(DEFAULT_RULES))}
      {@render row(LESSON, t("lesson.title"), t("lesson.door-again"), done, "♥")}
    {/if}
  </section>

  <section class="paper panel stack tight">
    <h2>{t("course.title")}</h2>
    <p class="soft">{t("course.about")}</p>
    {#if next}
      <a class={["button", { primary: !isNewcomer() }]} href={addressOf(`/course/${next.name}`)}>
        {t(listed.some(({ done }) => done) ? "course.resume" : "course.begin")}
      </a>
    {/if}
    <ol>
      {#each listed as { name, steps, done }, place (name)}
        {const line = $derived(t(`course.${name}-line`))}
        <li>
          {@render row(`/course/${name}`, t(`course.${name}`), line, done === steps, place + 1)}
          {#if done && done < steps}<span class="soft">{done}/{steps}</span>{/if}
        </li>
      {/each}
    </ol>
  </section>

  <section class="paper panel stack tight">
    <h2>{t("puzzle.title")}</h2>
    <Standing primary={!next} />
  </section>
</Page>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .row-link {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-height: 52px;
    padding: 6px 4px;
    border-radius: 8px;
    line-height: 1.35;
    text-decoration: none;
  }

  .row-link:hover {
    background: var(--paper-deep);
  }

  strong {
    display: block;
  }

  .row-link .soft {
    display: block;
    font-size: 0.8125rem;
  }

  @media (min-width: 620px) {
    ol {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 0 12px;
    }
  }
</style>
