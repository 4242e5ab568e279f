<!-- Who probably holds each unseen card: a column for each other seat, and one for the widow. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import { sortCards } from "../cards/card";
  import CardChip from "../ui/CardChip.svelte";
  import Text from "../ui/Text.svelte";
  import { say, t } from "../words/words.svelte";
  import { percentText } from "./terms";

  type Holder = Schemas["HolderView"];

  interface Props {
    holders: Holder[];
    /** The seat that looks. */
    seat: number;
    name: (seat: number) => string;
  }

  let { holders, seat, name }: Props = $props();

  const players = $derived(holders[0]?.seats.length ?? 1);
  const seats = $derived(Array.from({ length: players - 1 }, (_, n) => (seat + 1 + n) % players));
  const hasWidow = $derived(holders.some(({ widow }) => widow > 0));
  const names = $derived([
    ...seats.map((other) => name(other)),
    ...(hasWidow ? [t("table.widow")] : []),
  ]);
  // Spades come first, since the queen is what a player most wants to place.
  const suits = $derived(
    [..."SHDC"]
      .map((suit) => holders.filter(({ card }) => card[1] === suit))
      .filter((cards) => cards.length)
      .map(highestFirst),
  );

  function highestFirst(some: Holder[]): Holder[] {
    const order = sortCards(
      some.map(({ card }) => card),
      "suit-down",
    );
    return [...some].sort((a, b) => order.indexOf(a.card) - order.indexOf(b.card));
  }

  function chancesOf(holder: Holder): number[] {
    return [...seats.map((other) => holder.seats[other]), ...(hasWidow ? [holder.widow] : [])];
  }

  const reasonOf = (holder?: Holder) => (holder?.why ? say(holder.why) : "");
</script>

<p class="soft">{t("review.holders-key")}</p>
<table class="holders">
  <thead>
    <tr>
      <td></td>
      {#each names as heading, column (column)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  {#each suits as cards (cards[0].card)}
    <tbody>
      {#each cards as holder, place (holder.card)}
        <tr data-unseen={holder.card}>
          <th scope="row"><CardChip card={holder.card} /></th>
          {#each chancesOf(holder) as chance, column (column)}
            <td class={["number", { sure: chance === 1 }]} style:--chance={chance}>
              {chance ? percentText(chance) : "–"}
            </td>
          {/each}
        </tr>
        <!-- Cards that share a reason have it once, beneath the last of them. -->
        {#if holder.why && reasonOf(holder) !== reasonOf(cards[place + 1])}
          <tr><td class="why" colspan={names.length + 1}><Text text={reasonOf(holder)} /></td></tr>
        {/if}
      {/each}
    </tbody>
  {/each}
</table>

<style>
  table {
    width: 100%;
    margin-top: 6px;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 0.8125rem;
    text-align: center;
  }

  thead {
    position: sticky;
    top: -16px;
    z-index: 1;
    background: var(--paper);
  }

  thead td {
    width: 3.2em;
  }

  thead th {
    padding: 6px 1px;
    font-size: 0.75rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  tbody {
    border-top: 2px solid var(--ink-soft);
  }

  .number {
    height: 26px;
    border: 1px solid var(--paper);
    background: rgb(86 140 200 / calc(0.75 * var(--chance)));
  }

  .sure {
    background: var(--indigo);
    color: var(--paper);
    font-weight: 700;
  }

  .why {
    padding: 2px 0 8px 3.2em;
    color: var(--text-soft);
    line-height: 1.4;
    text-align: start;
  }
</style>
