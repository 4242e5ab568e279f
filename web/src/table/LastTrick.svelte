<!-- A finished trick, and why its taker took it. -->
<script lang="ts">
  import type { Table, Trick } from "../api/types";
  import { cardLabel, RANKS, suitOf } from "../cards/card";
  import CardFace from "../cards/CardFace.svelte";
  import Text from "../ui/Text.svelte";
  import { cardName, pointsText } from "../words/terms";
  import { listed, t } from "../words/words.svelte";
  import { about, seatName } from "./names";

  let { table, trick }: { table: Table; trick: Trick } = $props();

  const taker = $derived(trick.winner ?? 0);
  const best = $derived(trick.cards[trick.seats.indexOf(taker)]);
  const suit = $derived(t(`common.suit-${suitOf(best)}`));
  const higher = $derived(
    trick.cards.filter((card) => RANKS.indexOf(card[0]) > RANKS.indexOf(best[0])),
  );
  const worth = $derived(trick.cards.map((card) => table.rules.card_points[card] ?? 0));
  const sum = $derived(worth.reduce((a, b) => a + b));
</script>

<div class="stack tight">
  <div class={["cards", { crowded: trick.cards.length > 6 }]}>
    {#each trick.cards as card, place (card)}
      <figure class={{ best: card === best }}>
        <div role="img" aria-label={cardName(card)}><CardFace {card} /></div>
        <figcaption class="clipped">{seatName(table, trick.seats[place])}</figcaption>
      </figure>
    {/each}
  </div>
  <p><Text text={about(table, taker, "table.why-taken", { suit, card: cardLabel(best) })} /></p>
  {#if higher.length}
    <p>
      <Text
        text={t("table.why-not-higher", {
          cards: listed(higher.map(cardLabel)),
          count: higher.length,
        })}
      />
    </p>
  {/if}
  <p class="soft">
    {worth.some(Boolean)
      ? t("table.trick-points", { points: pointsText(table.rules, sum) })
      : t("table.trick-clean")}
  </p>
</div>

<style>
  .cards {
    display: flex;
    justify-content: center;
    gap: 6px;
    padding: 12px 8px 6px;
    border-radius: var(--radius);
    background: var(--cloth);
    color: var(--paper);
  }

  figure {
    flex: 0 1 88px;
    min-width: 0;
  }

  @media (max-width: 460px) {
    .crowded {
      flex-wrap: wrap;
    }

    .crowded figure {
      flex-basis: calc(25% - 6px);
    }
  }

  figure div {
    border-radius: var(--card-corner);
  }

  .best div {
    outline: 3px solid var(--ochre);
  }

  figcaption {
    margin-top: 4px;
    font-size: 0.75rem;
    text-align: center;
  }

  .best figcaption {
    color: var(--gold);
    font-weight: 700;
  }
</style>
