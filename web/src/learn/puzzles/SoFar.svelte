<!-- What the player had seen by then, and can no longer be expected to remember. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import { SUITS } from "../../cards/card";
  import { cardsText, seatsFromOwn, totalsText } from "../../coach/terms";
  import RulesName from "../../rules/RulesName.svelte";
  import { seatName } from "../../table/names";
  import CardChip from "../../ui/CardChip.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Text from "../../ui/Text.svelte";
  import { t } from "../../words/words.svelte";
  import { stillOut, voidsText } from "./seen";

  let { table }: { table: Table } = $props();

  const seats = $derived(seatsFromOwn(table));
  const first = $derived(table.passed.filter((card) => !table.second_passed.includes(card)));
</script>

<div class="stack tight">
  <p class="soft"><RulesName rules={table.rules} /></p>
  {#if table.totals.some(Boolean)}<p>{totalsText(table)}</p>{/if}
  {#each [["you-passed", first], ["then-passed", table.second_passed]] as const as [key, cards] (key)}
    {#if cards.length}
      {const name = $derived(seatName(table, seats[table.pass_offset]))}
      <p><Text text={t(`puzzle.${key}`, { name, cards: cardsText(cards) })} /></p>
    {/if}
  {/each}
  {#if table.widow.length}
    <p><Text text={t("table.widow-holds", { cards: cardsText(table.widow) })} /></p>
  {/if}
  {#if table.tricks.length}
    <h3>{t("course.still-out")}</h3>
    <ul class="out">
      {#each SUITS as suit (suit)}
        <li>
          {#each stillOut(table, suit) as card (card)}
            <CardChip {card} />
          {:else}
            <span class="soft">{t("course.none-out", { suit: t(`common.suit-${suit}`) })}</span>
          {/each}
        </li>
      {/each}
    </ul>
    {#if voidsText(table)}<p>{voidsText(table)}</p>{/if}
    <h3>{t("course.played")}</h3>
    <table class="scores">
      <thead>
        <tr>
          {#each seats as seat (seat)}<th scope="col">{seatName(table, seat)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each table.tricks as trick, number (number)}
          <tr>
            {#each seats as seat (seat)}
              <td class={{ led: seat === trick.seats[0] }}>
                <CardChip card={trick.cards[trick.seats.indexOf(seat)]} />
                {#if seat === trick.seats[0]}<span class="unseen">{t("table.led")}</span>{/if}
                {#if seat === trick.winner}<span class="crown"><Icon name="crown" /></span>{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="soft">{t("puzzle.so-far-key")}</p>
  {/if}
</div>

<style>
  .out {
    line-height: 1.7;
  }

  table {
    table-layout: fixed;
  }

  .scores :is(th, td):is(*, :first-child) {
    position: relative;
    padding: 6px 0;
    text-align: center;
  }

  .led {
    background: #d9a44138;
  }

  .crown {
    --icon: 13px;
    position: absolute;
    top: -3px;
    margin-left: -6px;
  }
</style>
