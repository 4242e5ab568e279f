<!-- The totals deal by deal. The table says the same in words. -->
<script lang="ts">
  import type { Pad } from "../api/pads";
  import LineChart from "../ui/LineChart.svelte";
  import { t } from "../words/words.svelte";
  import { sideNames } from "./sides";

  let { pad }: { pad: Pad } = $props();

  const rows = $derived(pad.rows.slice(0, pad.rows.length - (pad.uncounted ?? 0)));
  const lines = $derived(
    sideNames(pad).map((name, seat) => ({ name, values: [0, ...rows.map((r) => r.totals[seat])] })),
  );
</script>

<LineChart
  label={t("pad.chart")}
  {lines}
  rules={pad.rules}
  end={pad.ending_total}
  longNames={!!pad.rules.options.teams}
/>
