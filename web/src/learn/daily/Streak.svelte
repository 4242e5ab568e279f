<!-- The days in a row, and the last two weeks, each of which can be opened. -->
<script lang="ts">
  import type { Daily } from "../../api/daily";
  import { addressOf } from "../../app/addresses";
  import Icon, { type IconName } from "../../ui/Icon.svelte";
  import { language, t } from "../../words/words.svelte";
  import { dayText, stateOf, type DayState } from "./days";

  let { daily }: { daily: Daily } = $props();

  const MARKS: Partial<Record<DayState, IconName>> = {
    begun: "more",
    played: "check",
    won: "crown",
    tied: "check",
    lost: "check",
  };

  const [today, yesterday, dayBefore] = $derived(daily.days);
  const canMend = $derived(
    yesterday.counts && yesterday.points === null && dayBefore.counts && dayBefore.points !== null,
  );
  const daysText = (count: number) => t("daily.days", { count });
</script>

<section class="paper panel stack tight">
  <header>
    <h2>{t("daily.streak")} <b data-streak={daily.streak}>{daysText(daily.streak)}</b></h2>
    {#if daily.longest_streak > daily.streak}
      <p class="soft">{t("daily.longest", { days: daysText(daily.longest_streak) })}</p>
    {/if}
  </header>
  <ol>
    {#each daily.days.toReversed() as day (day.date)}
      {const state = $derived(stateOf(day))}
      {const mark = $derived(MARKS[state])}
      {const date = $derived(dayText(day.date, language(), { month: "long", day: "numeric" }))}
      <li>
        <a
          href={addressOf(`/daily/${day.date}`)}
          class={{ counted: day.counts && day.points !== null }}
          aria-label={t("daily.day", { date, state: t(`daily.${state}`) })}
          aria-current={day.date === daily.date ? "page" : undefined}
        >
          <span class="number">{Number(day.date.slice(-2))}</span>
          {#if mark}<Icon name={mark} />{/if}
        </a>
      </li>
    {/each}
  </ol>
  <p class="soft">{t(canMend ? "daily.still-open" : "daily.past")}</p>
  {#if today.points !== null}
    <p>{t("daily.tomorrow")}</p>
  {:else if today.date !== daily.date}
    <a class="button" href={addressOf("/daily")}>{t("daily.to-today")}</a>
  {/if}
</section>

<style>
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  b {
    margin-left: 0.3em;
    font-size: 1.3em;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 3px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li a {
    display: grid;
    align-content: start;
    justify-items: center;
    height: 48px;
    border: 1px solid var(--line);
    border-radius: 6px;
    font-size: 0.8125rem;
    text-decoration: none;
  }

  .counted {
    background: #d9a44159;
  }

  li a[aria-current] {
    border-color: var(--ink);
    box-shadow: 0 0 0 1px var(--ink);
    font-weight: 700;
  }
</style>
