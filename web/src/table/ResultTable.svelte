<script lang="ts">
  import type { DealResult, Table } from "../api/types";
  import { sortCards, suitOf } from "../cards/card";
  import SuitMark from "../cards/SuitMark.svelte";
  import CardChip from "../ui/CardChip.svelte";
  import { placeText, pointsText } from "../words/terms";
  import { t } from "../words/words.svelte";
  import { seatName } from "./names";
  import ResultNotes from "./ResultNotes.svelte";
  import SeatPortrait from "./SeatPortrait.svelte";
  import { hasTeams, isOwnSide, sideColour, sideName } from "./sides";

  let { table, result }: { table: Table; result: DealResult } = $props();

  const sides = $derived(table.rules.sides);
  const ranked = $derived(
    [...sides.keys()].sort((a, b) => result.ranks[sides[a][0]] - result.ranks[sides[b][0]]),
  );
  // In a game of one deal the totals would only repeat the points.
  const hasTotals = $derived(
    table.rules.deals !== 1 || result.totals.some((total, seat) => total !== result.points[seat]),
  );
  const points = (value: number) => pointsText(table.rules, value);
  const isPlainHeart = (card: string) =>
    suitOf(card) === "H" && table.rules.card_points[card] === 1;
</script>

{#snippet bonuses(seat: number)}
  {#if result.clear.includes(seat)}
    {const share = $derived(-result.clear_share)}
    <!-- The next column gives the bonus, unless other points are mixed with it. -->
    <small class="clear">
      {t("table.clear")}
      {share === result.points[seat] ? "" : points(share)}
    </small>
  {/if}
  {#if result.trickless.includes(seat)}<small>{t("table.trickless")}</small>{/if}
  {#if result.reprieved.includes(seat)}<small>{t("table.reprieved")}</small>{/if}
{/snippet}

{#snippet player(seat: number)}
  {const pile = $derived(sortCards(result.piles[seat], "suit"))}
  {const hearts = $derived(pile.filter(isPlainHeart).length)}
  <div class="row">
    <span class="portrait"><SeatPortrait {table} {seat} /></span>
    <span class="name clipped">{seatName(table, seat)}</span>
    <span class="pile">
      {#each pile.filter((card) => !isPlainHeart(card)) as card (card)}<CardChip {card} />{/each}
      {#if hearts}
        <span class="hearts" role="img" aria-label={t("table.hearts", { count: hearts })}>
          <span><SuitMark suit="H" /></span>×{hearts}
        </span>
      {/if}
      {#if !hasTeams(table.rules)}{@render bonuses(seat)}{/if}
    </span>
  </div>
{/snippet}

<table class={["scores", { crowded: table.seats.length > 5 }]}>
  <thead>
    <tr>
      <th scope="col">{t("table.place")}</th>
      <th scope="col" class="who">{t("table.took")}</th>
      <th scope="col">{t("table.this-deal")}</th>
      {#if hasTotals}<th scope="col">{t("table.total")}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each ranked as side (side)}
      {const seats = $derived(sides[side])}
      {const [first] = $derived(seats)}
      <tr class={{ me: isOwnSide(table, first) }}>
        <td class="number">{placeText(result.ranks[first])}</td>
        <th scope="row" class="who">
          {#if hasTeams(table.rules)}
            <div class="side" style:border-color={sideColour(side)}>
              <div class="row"><small>{sideName(side)}</small>{@render bonuses(first)}</div>
              {#each seats as seat (seat)}{@render player(seat)}{/each}
            </div>
          {:else}
            {@render player(first)}
          {/if}
        </th>
        {#if hasTotals}
          <td class="number">{points(result.points[first])}</td>
          <td class="number">
            <small>{points(result.totals_before[first])} →</small>
            <b>{points(result.totals[first])}</b>
          </td>
        {:else}
          <td class="number"><b>{points(result.points[first])}</b></td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
<ResultNotes {table} {result} />

<style>
  thead th,
  td {
    width: 1%;
    white-space: nowrap;
  }

  .scores td:not(:first-child) {
    padding-left: clamp(6px, 2vw, 24px);
  }

  .scores .who {
    width: auto;
    max-width: 0;
    text-align: left;
  }

  .crowded :is(th, td) {
    padding-block: clamp(2px, 2vh - 10px, 7px);
  }

  @media (max-height: 460px) {
    .crowded {
      line-height: 1.25;
    }

    .crowded .portrait {
      width: 20px;
    }
  }

  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    padding-left: 6px;
    border-left: 4px solid;
  }

  .side small {
    line-height: 1.2;
  }

  .me {
    background: #d9a4412e;
  }

  .row {
    gap: 2px 6px;
  }

  .portrait {
    width: clamp(24px, 5vmin, 34px);
  }

  .name {
    max-width: calc(100% - 40px);
  }

  .pile {
    font-size: 0.875rem;
  }

  .hearts {
    white-space: nowrap;
  }

  .hearts span {
    display: inline-block;
    width: 0.9em;
    color: var(--suit-H);
    vertical-align: -0.08em;
  }

  small {
    color: var(--text-soft);
    font-size: 0.75rem;
    font-weight: 400;
  }

  .clear {
    padding: 1px 5px;
    border-radius: 4px;
    background: var(--green);
    color: #fff;
    font-weight: 700;
    white-space: nowrap;
  }

  b {
    display: inline-block;
    min-width: 2.4em;
    font-size: 1.125rem;
  }
</style>
