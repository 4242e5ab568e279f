<!-- The totals deal by deal, with the signs that the players see. The table says the same in words. -->
<script lang="ts">
  import type { Pad } from "../api/pads";
  import { pointsText } from "../words/terms";
  import { t } from "../words/words.svelte";
  import { spread, ticks } from "./chart";

  let { pad }: { pad: Pad } = $props();

  const INKS = ["#24456e", "#c5312a", "#1f7a45", "#96650a", "#7b3f98", "#0b7285"];
  const [HEIGHT, TOP, BOTTOM, LEFT, LABELS] = [210, 10, 188, 36, 76];

  let measured = $state(0);
  const width = $derived(measured || 320);
  const right = $derived(width - LABELS);
  const series = $derived(pad.names.map((_, seat) => [0, ...pad.rows.map((r) => r.totals[seat])]));
  const low = $derived(Math.min(...series.flat()));
  const worst = $derived(Math.max(...series.flat(), 10));
  // A distant end would squeeze the lines together.
  const end = $derived(pad.ending_total && pad.ending_total < 2 * worst ? pad.ending_total : null);
  const high = $derived(Math.max(worst, end ?? 0));
  const labels = $derived(spread(pad.totals.map(y), 14, BOTTOM));

  function x(deal: number): number {
    return LEFT + (deal / pad.rows.length) * (right - LEFT);
  }

  function y(total: number): number {
    const way = (total - low) / (high - low);
    return TOP + (pad.rules.options.show_minus ? way : 1 - way) * (BOTTOM - TOP);
  }

  function short(name: string): string {
    const letters = [...name];
    const most = /[^\0-\u052f]/.test(name) ? 5 : 9;
    return letters.length > most ? letters.slice(0, most - 1).join("") + "…" : name;
  }
</script>

<div bind:clientWidth={measured}>
  <svg viewBox="0 0 {width} {HEIGHT}" role="img" aria-label={t("pad.chart")}>
    {#each ticks(low, high, 5) as total (total)}
      <path d="M{LEFT} {y(total)}H{right}" class="grid" />
      <text x={LEFT - 5} y={y(total)} text-anchor="end">{pointsText(pad.rules, total)}</text>
    {/each}
    {#each ticks(1, pad.rows.length, 8) as deal (deal)}
      <text x={x(deal)} y={HEIGHT - 8} text-anchor="middle">{deal}</text>
    {/each}
    {#if end}<path d="M{LEFT} {y(end)}H{right}" class="end" />{/if}
    {#each series as totals, seat (seat)}
      <g style:color={INKS[seat]}>
        <polyline points={totals.map((total, deal) => `${x(deal)},${y(total)}`).join(" ")} />
        <circle cx={right} cy={y(pad.totals[seat])} r="3" />
        <text x={right + 8} y={labels[seat]}>{short(pad.names[seat])}</text>
      </g>
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
  }

  text {
    fill: var(--text-soft);
    font-size: 11px;
    dominant-baseline: central;
  }

  g :is(text, circle) {
    fill: currentColor;
    font-size: 12px;
    font-weight: 600;
  }

  polyline {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .grid {
    stroke: var(--line);
  }

  .end {
    stroke: var(--ink);
    stroke-dasharray: 4 4;
  }
</style>
