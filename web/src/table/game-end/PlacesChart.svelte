<!-- Each side's place after every deal, as lines that end in the final order. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import { ticks } from "../../ui/chart";
  import { placeText, pointsText } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import SeatPortrait from "../SeatPortrait.svelte";
  import { contestants, isOwnSide } from "../sides";
  import type { Story } from "./story";

  /** `first` is the number that people give the first deal. */
  let { table, story, first }: { table: Table; story: Story; first: number } = $props();

  const [LEFT, AXIS, TIED_APART] = [34, 18, 4];

  let width = $state(0);

  const sides = $derived(table.rules.sides);
  const row = $derived(sides.length > 5 ? 24 : 28);
  const height = $derived(row * sides.length);
  const last = $derived(story.places[0].length - 1);
  const order = $derived(
    [...sides.keys()].sort((a, b) => story.places[a][last] - story.places[b][last]),
  );
  const kind = (side: number) => ({
    won: story.places[side][last] === 1,
    own: isOwnSide(table, sides[side][0]),
  });

  // The lines run on a little past the last deal, to their names.
  const x = (at: number) => LEFT + (at / last) * (width - LEFT - 16);
  const level = (place: number) => (place - 0.5) * row;

  /** Sides that share a place run side by side. */
  function y(side: number, at: number): number {
    const place = story.places[side][at];
    const tied = order.filter((other) => story.places[other][at] === place);
    return level(place) + TIED_APART * tied.indexOf(side);
  }

  function line(side: number): string {
    const points = story.places[side].map((_, at) => [x(at), y(side, at)]);
    points.push([width, level(order.indexOf(side) + 1)]);
    const curves = points.slice(1).map(([toX, toY], from) => {
      const middle = (points[from][0] + toX) / 2;
      return `C${middle} ${points[from][1]} ${middle} ${toY} ${toX} ${toY}`;
    });
    return `M${points[0].join(" ")}${curves.join("")}`;
  }
</script>

<div class="chart" style:--row="{row}px" role="img" aria-label={t("story.chart")}>
  <div bind:clientWidth={width}>
    <svg height={height + AXIS}>
      {#if width}
        {#each sides.keys() as place (place)}
          <text y={level(place + 1)}>{placeText(place + 1)}</text>
        {/each}
        {#each ticks(first, first + last, width / 24) as number (number)}
          <path class="grid" d="M{x(number - first)} 4V{height - 2}" />
          <text x={x(number - first)} y={height + AXIS / 2} text-anchor="middle">{number}</text>
        {/each}
        {#each order.toReversed() as side (side)}
          <path class="gap" d={line(side)} />
          <path class={["line", kind(side)]} d={line(side)} />
        {/each}
        {#if story.turn?.at}
          <path class="turn" d="M{x(story.turn.at)} {level(1) - 9}l9 9-9 9-9-9z" />
        {/if}
        {#each story.moons as { at, shooter, sun } (at)}
          {const side = $derived(sides.findIndex((seats) => seats.includes(shooter)))}
          <circle class={{ sun }} cx={x(at)} cy={y(side, at)} r="5.5" />
        {/each}
      {/if}
    </svg>
  </div>
  <div>
    {#each order as side (side)}
      <div class={["name", kind(side)]}>
        {#each sides[side] as seat (seat)}
          <span class="portrait"><SeatPortrait {table} {seat} /></span>
        {/each}
        <span class="clipped">{contestants(table, sides[side])}</span>
        <b class="number">{pointsText(table.rules, table.totals[sides[side][0]])}</b>
      </div>
    {/each}
    <div class="axis">{t("table.deal-column")}</div>
  </div>
</div>

<style>
  .chart {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(44%);
    font-size: 13px;
  }

  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  text,
  .axis {
    color: var(--text-soft);
    fill: currentColor;
    font-size: 12px;
    line-height: 18px;
    dominant-baseline: central;
  }

  .grid {
    stroke: var(--line);
  }

  .line,
  .gap {
    fill: none;
    stroke-linecap: round;
  }

  .gap {
    stroke: var(--cloth-deep);
    stroke-width: 5;
  }

  .line {
    stroke: #6f8cb0;
    stroke-width: 1.5;
  }

  .own {
    stroke: var(--paper);
    stroke-width: 2.5;
  }

  .won {
    color: var(--gold);
    stroke: var(--gold);
    stroke-width: 3;
  }

  .turn {
    fill: var(--gold);
    stroke: var(--cloth-deep);
    stroke-width: 2;
  }

  circle {
    fill: var(--paper);
    stroke: var(--cloth-deep);
    stroke-width: 2;
  }

  .sun {
    fill: var(--vermilion);
  }

  .name {
    display: flex;
    align-items: center;
    gap: 4px;
    height: var(--row);
    stroke: none;
  }

  .name:not(.won, .own) {
    color: var(--text-soft);
  }

  .portrait {
    flex: none;
    width: calc(var(--row) - 4px);
  }

  .portrait + .portrait {
    margin-left: -12px;
  }

  b {
    margin-left: auto;
    padding-left: 2px;
    white-space: nowrap;
  }
</style>
