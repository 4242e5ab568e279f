<!-- Points or percentages deal by deal, as lines that end in their names. -->
<script lang="ts" module>
  export interface Line {
    name: string;
    /** One for each deal, from `first`. */
    values: number[];
    /** The single results that the line smooths, drawn as dots. */
    dots?: number[];
    /** The deals that are ringed. */
    marks?: number[];
    /** It is drawn thin, behind the line that matters. */
    faint?: boolean;
  }
</script>

<script lang="ts">
  import type { RulesInfo } from "../api/types";
  import { pointsText } from "../words/terms";
  import { spread, ticks } from "./chart";

  interface Props {
    label: string;
    lines: Line[];
    /** They decide the signs, and so which way is up. Without them the values are percentages. */
    rules?: RulesInfo;
    first?: number;
    /** A total to mark with a dashed line, once the lines come near it. */
    end?: number | null;
    /** Leaves room for two names at the end of a line. */
    longNames?: boolean;
  }

  let { label, lines, rules, first = 0, end = null, longNames = false }: Props = $props();

  const INKS = ["#24456e", "#c5312a", "#1f7a45", "#96650a", "#7b3f98", "#0b7285", "#5c5148"];
  const [HEIGHT, TOP, BOTTOM, LEFT] = [210, 10, 188, 40];

  let measured = $state(0);
  const width = $derived(measured || 320);
  const labelRoom = $derived(longNames ? 124 : 76);
  const right = $derived(width - labelRoom);
  const last = $derived(first + lines[0].values.length - 1);
  const all = $derived(lines.flatMap(({ values, dots = [] }) => [...values, ...dots]));
  const low = $derived(Math.min(...all, 0));
  const worst = $derived(Math.max(...all, rules ? 10 : 50));
  // A distant end would squeeze the lines together.
  const marked = $derived(end && end < 2 * worst ? end : null);
  const high = $derived(Math.max(worst, marked ?? 0));
  const tips = $derived(lines.map(({ values }) => y(values.at(-1) ?? 0)));
  const labels = $derived(spread(tips, 14, BOTTOM));

  function x(deal: number): number {
    return last === first ? right : LEFT + ((deal - first) / (last - first)) * (right - LEFT);
  }

  function y(total: number): number {
    const way = (total - low) / (high - low);
    return TOP + (rules?.options.show_minus ? way : 1 - way) * (BOTTOM - TOP);
  }
</script>

<div bind:clientWidth={measured}>
  <svg viewBox="0 0 {width} {HEIGHT}" role="img" aria-label={label}>
    {#each ticks(low, high, 5) as total (total)}
      <path d="M{LEFT} {y(total)}H{right}" class="grid" />
      <text x={LEFT - 5} y={y(total)} text-anchor="end">
        {rules ? pointsText(rules, total) : `${total}%`}
      </text>
    {/each}
    {#each ticks(Math.max(first, 1), last, 8) as deal (deal)}
      <text x={x(deal)} y={HEIGHT - 8} text-anchor="middle">{deal}</text>
    {/each}
    {#if marked}<path d="M{LEFT} {y(marked)}H{right}" class="end" />{/if}
    {#each lines as { name, values, dots = [], marks = [], faint }, line (line)}
      <g class={{ faint }} style:color={INKS[line]}>
        {#each dots as dot, n (n)}<circle
            class="dot"
            cx={x(first + n)}
            cy={y(dot)}
            r="2.5"
          />{/each}
        <polyline points={values.map((total, n) => `${x(first + n)},${y(total)}`).join(" ")} />
        {#each marks as deal (deal)}
          <circle class="mark" cx={x(deal)} cy={y(values[deal - first])} r="5" />
        {/each}
        <circle cx={right} cy={tips[line]} r="3" />
        <foreignObject x={right + 8} y={labels[line] - 8} width={labelRoom - 8} height="16">
          <p class="clipped">{name}</p>
        </foreignObject>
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
    font-size: 12px;
    dominant-baseline: central;
  }

  circle {
    fill: currentColor;
  }

  p {
    font-size: 12px;
    font-weight: 600;
    line-height: 16px;
  }

  polyline {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .dot {
    opacity: 0.3;
  }

  .faint polyline {
    opacity: 0.55;
    stroke-width: 1.25;
  }

  .mark {
    fill: var(--gold);
    stroke: currentColor;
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
