<!-- The other hands and the widow, a line for each, suit by suit. -->
<script lang="ts">
  import type { Table } from "../api/types";
  import { rankText, sortCards, suitOf } from "../cards/card";
  import SuitMark from "../cards/SuitMark.svelte";
  import { seatName } from "../table/names";
  import { cardName } from "../words/terms";
  import { listed, t } from "../words/words.svelte";
  import { seatsFromOwn } from "./terms";

  let { table, hands, widow }: { table: Table; hands: string[][]; widow: string[] } = $props();

  const lines = $derived([
    ...seatsFromOwn(table)
      .slice(1)
      .map((seat) => ({
        name: seatName(table, seat),
        held: hands[seat],
        due: seat === table.turn,
      })),
    ...(widow.length ? [{ name: t("table.widow"), held: widow, due: false }] : []),
  ]);
</script>

<dl class={{ short: table.rules.hand_size <= 10 }}>
  {#each lines as { name, held, due }, line (line)}
    {const cards = $derived(sortCards(held, "suit"))}
    <div class={{ due }}>
      <dt class="clipped">{name}</dt>
      <dd class="paper">
        <span class="unseen">{listed(cards.map(cardName))}</span>
        {#each cards as card, place (card)}
          <b aria-hidden="true" style:color="var(--suit-{suitOf(card)})">
            {#if !place || suitOf(cards[place - 1]) !== suitOf(card)}
              <span class="suit"><SuitMark suit={suitOf(card)} /></span>
            {/if}{rankText(card)}
          </b>
        {:else}
          {#if table.phase === "pass"}<span class="unknown">{t("review.not-known")}</span>{/if}
        {/each}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr));
    gap: 3px 12px;
    font-size: 0.8125rem;
  }

  div {
    display: grid;
    grid-template-columns: 3.2em minmax(0, 1fr);
    align-items: center;
  }

  .short div {
    grid-template-columns: 6.5em minmax(0, 1fr);
  }

  dd {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.33em;
    min-height: 1.55em;
    border-radius: 5px;
  }

  .due dd {
    box-shadow: 0 0 0 2px var(--ochre);
  }

  .unknown {
    padding-left: 0.4em;
    color: var(--text-soft);
  }

  b {
    display: flex;
    align-items: center;
  }

  .suit {
    width: 0.9em;
    margin: 0 0.12em 0 0.4em;
    line-height: 0;
  }
</style>
