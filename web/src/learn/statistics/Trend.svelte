<!-- A number for each deal, and the mean of the latest few. -->
<script lang="ts">
  import type { RulesInfo } from "../../api/types";
  import LineChart from "../../ui/LineChart.svelte";
  import { t } from "../../words/words.svelte";
  import { meanText, rollingMean } from "./averages";

  let { title, values, rules }: { title: string; values: number[]; rules: RulesInfo } = $props();

  const count = $derived(Math.min(values.length, values.length > 100 ? 30 : 10));
  const means = $derived(rollingMean(values, count));
  const latest = $derived(meanText(rules, means.at(-1) ?? 0));
</script>

<LineChart
  label="{title}: {t('progress.latest-mean', { count, points: latest })}"
  lines={[{ name: latest, values: means, dots: values }]}
  first={1}
  {rules}
/>
<p class="soft">
  {t("progress.trend", { count })}
  {t(rules.options.show_minus ? "progress.up-is-good" : "progress.down-is-good")}
</p>
