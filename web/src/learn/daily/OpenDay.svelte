<script lang="ts">
  import { getDaily, type Daily } from "../../api/daily";
  import { addressOf } from "../../app/addresses";
  import { Loading } from "../../ui/loading.svelte";
  import Trouble from "../../ui/Trouble.svelte";
  import { pointsText } from "../../words/terms";
  import { language, t } from "../../words/words.svelte";
  import Comparison from "../challenge/Comparison.svelte";
  import { dayText } from "./days";
  import { masterHasPlayed } from "./master";
  import ShareLine from "./ShareLine.svelte";
  import Spread from "./Spread.svelte";
  import Start from "./Start.svelte";
  import Streak from "./Streak.svelte";

  let { daily, today }: { daily: Daily; today: string } = $props();

  const ON_SITE = import.meta.env.MODE === "site";
  const DATE = { year: "numeric", month: "long", day: "numeric", weekday: "short" } as const;

  const loading = new Loading(awaitMaster);

  async function awaitMaster() {
    if (!daily.own || daily.master) return;
    await masterHasPlayed(daily.date);
    daily = await getDaily(daily.date, today);
  }
</script>

{#snippet afterPlaces()}
  <ShareLine {daily} />
  <Streak {daily} />
  {#if !ON_SITE}<Spread {daily} />{/if}
{/snippet}

<h2>{dayText(daily.date, language(), DATE)}</h2>
{#if daily.own && daily.master}
  {const results = $derived([
    { ...daily.master, name: t("level.master"), you: false },
    { ...daily.own, name: "", you: true },
  ])}
  <Comparison challenge={{ ...daily, partners: [], results }} {afterPlaces} />
  <a class="button" href={addressOf(`/review/${daily.table}/0`)}>{t("review.title")}</a>
{:else if daily.own}
  <section class="paper panel stack tight">
    <strong>{t("daily.your-points", { points: pointsText(daily.rules, daily.own.points) })}</strong>
    {#if loading.failure}
      <Trouble message={loading.failure.message} retry={loading.reload} />
    {:else}
      <p role="status">{t("daily.master-playing")}</p>
    {/if}
  </section>
  <Streak {daily} />
{:else}
  <Start {daily} />
  <Streak {daily} />
{/if}

<style>
  h2 {
    text-align: center;
  }
</style>
