<script lang="ts">
  import type { DealResult, Table } from "../api/types";
  import { sortCards, suitOf } from "../cards/card";
  import Portrait from "../cards/Portrait.svelte";
  import SuitMark from "../cards/SuitMark.svelte";
  import CardChip from "../ui/CardChip.svelte";
  import { placeText, pointsText } from "../words/terms";
  import { t } from "../words/words.svelte";
  import { seatName } from "./names";

  let { table, result }: { table: Table; result: DealResult } = $props();

  const ranked = $derived(
    [...table.seats.keys()].sort((a, b) => result.ranks[a] - result.ranks[b]),
  );
  const points = (value: number) => pointsText(table.rules, value);
  const isPlainHeart = (card: string) =>
    suitOf(card) === "H" && table.rules.card_points[card] === 1;
</script>

<table class="scores">
  <thead>
    <tr>
      <th scope="col">{t("table.place")}</th>
      <th scope="col" class="who">{t("table.took")}</th>
      <th scope="col">{t("table.this-deal")}</th>
      <th scope="col">{t("table.total")}</th>
    </tr>
  </thead>
  <tbody>
    {#each ranked as seat (seat)}
      {const pile = $derived(sortCards(result.piles[seat], "suit"))}
      {const hearts = $derived(pile.filter(isPlainHeart).length)}
      <tr class={{ me: seat === table.seat }}>
        <td class="number">{placeText(result.ranks[seat])}</td>
        <th scope="row" class="who">
          <div class="row">
            <span class="portrait"><Portrait index={seat} /></span>
            <span class="name clipped">{seatName(table, seat)}</span>
            <span class="pile">
              {#each pile.filter((card) => !isPlainHeart(card)) as card (card)}<CardChip
                  {card}
                />{/each}
              {#if hearts}
                <span class="hearts" role="img" aria-label={t("table.hearts", { count: hearts })}>
                  <span><SuitMark suit="H" /></span>×{hearts}
                </span>
              {/if}
              {#if result.trickless.includes(seat)}<small>{t("table.trickless")}</small>{/if}
              {#if result.reprieved.includes(seat)}<small>{t("table.reprieved")}</small>{/if}
            </span>
          </div>
        </th>
        <td class="number">{points(result.points[seat])}</td>
        <td class="number">
          <small>{points(result.totals_before[seat])} →</small>
          <b>{points(result.totals[seat])}</b>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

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

  b {
    display: inline-block;
    min-width: 2.4em;
    font-size: 1.125rem;
  }
</style>
