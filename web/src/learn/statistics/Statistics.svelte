<!-- One set of comparable games at a time: the same rules, with help or without. -->
<script lang="ts">
  import { getStatistics } from "../../api/progress";
  import type { RulesInfo, Schemas } from "../../api/types";
  import { addressOf } from "../../app/addresses";
  import Choice from "../../ui/Choice.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { differencesText, presetName } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import ReviewLatest from "../ReviewLatest.svelte";
  import Figures from "./Figures.svelte";
  import KindsOfError from "./KindsOfError.svelte";
  import Levels from "./Levels.svelte";
  import Trend from "./Trend.svelte";

  let { sets }: { sets: Schemas["ComparableGames"][] } = $props();

  let wanted = $state({ code: "", help: null as boolean | null });

  const games = $derived(new Map(sets.map(({ rules }) => [rules.code, rules])));
  const code = $derived(wanted.code || sets[0].rules.code);
  const alike = $derived(sets.filter(({ rules }) => rules.code === code));
  const set = $derived(alike.find(({ had_help }) => had_help === wanted.help) ?? alike[0]);
  const points = $derived(set.deals.map((deal) => deal.points));
  const costs = $derived(set.deals.flatMap((deal) => deal.cost ?? []));

  function nameOf(rules: RulesInfo): string {
    const [name, differences] = [presetName(rules), differencesText(rules)];
    return differences ? t("chooser.with", { name, differences }) : name;
  }

  const helpText = (help: boolean) => t(help ? "progress.with-help" : "progress.without-help");
</script>

{#if sets.length > 1}
  <div class="paper panel stack tight">
    {#if games.size > 1}
      <label class="field">
        <span class="label">{t("app.rules")}</span>
        <select class="input" bind:value={() => code, (chosen) => (wanted.code = chosen)}>
          {#each games as [value, rules] (value)}<option {value}>{nameOf(rules)}</option>{/each}
        </select>
      </label>
    {/if}
    {#if alike.length > 1}
      <Choice
        label={t("progress.help")}
        values={[false, true]}
        name={(help) => t(help ? "progress.help-used" : "progress.help-unused")}
        bind:value={() => set.had_help, (help) => (wanted.help = help)}
      />
    {/if}
  </div>
{/if}

<section class="stack tight">
  <h2>{nameOf(set.rules)} <span class="soft">{helpText(set.had_help)}</span></h2>
  {#if set.had_help}<p class="soft">{t("progress.help-means")}</p>{/if}
  <Figures {set} />
</section>

{#key sets}<KindsOfError />{/key}

<section class="paper panel stack tight">
  <h2>{t("progress.levels")}</h2>
  <Levels {set} />
</section>

{#if points.length > 1}
  <section class="paper panel stack tight">
    <h2>{t("progress.points")}</h2>
    <Trend title={t("progress.points")} values={points} rules={set.rules} />
  </section>
{/if}

<section class="paper panel stack tight">
  <h2>{t("progress.cost")}</h2>
  <p>{t("progress.cost-means")}</p>
  {#if costs.length > 1}<Trend title={t("progress.cost")} values={costs} rules={set.rules} />{/if}
  <ReviewLatest deals={set.unreviewed} ondone={async () => (sets = (await getStatistics()).sets)} />
  {#if set.reviewed}
    <a class="button" href={addressOf("/puzzles")}>
      <Icon name="target" />{t("progress.to-puzzles")}
    </a>
  {/if}
</section>

<style>
  h2 .soft {
    display: inline-block;
    font-family: system-ui, sans-serif;
    font-weight: 400;
  }

  select {
    width: 100%;
  }
</style>
