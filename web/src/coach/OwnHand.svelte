<!-- The reviewed seat's cards in one row, with its move and the coach's raised. -->
<script lang="ts">
  import { settings } from "../app/settings.svelte";
  import { sortCards } from "../cards/card";
  import CardFace from "../cards/CardFace.svelte";
  import { cardName } from "../words/terms";
  import { t } from "../words/words.svelte";

  let { hand, made, better }: { hand: string[]; made: string[]; better: string[] } = $props();

  function label(card: string): string {
    if (made.includes(card)) return t("review.card-played", { card: cardName(card) });
    return better.includes(card)
      ? t("review.card-better", { card: cardName(card) })
      : cardName(card);
  }
</script>

<div class="own" role="group" aria-label={t("table.hand")}>
  {#each sortCards(hand, settings.sort) as card (card)}
    <div class="place">
      <div
        class={{ made: made.includes(card), better: better.includes(card) }}
        data-card={card}
        role="img"
        aria-label={label(card)}
      >
        <CardFace {card} />
      </div>
    </div>
  {/each}
</div>

<style>
  .own {
    --card: clamp(50px, 9vh, 76px);
    display: flex;
    justify-content: center;
    height: calc(var(--card) * 1.4 + 14px);
    padding: 14px 4px 0;
  }

  .place {
    flex: 0 1 calc(var(--card) * 0.7);
    min-width: 0;
  }

  .place:last-child {
    flex: 0 0 var(--card);
  }

  .place div {
    position: relative;
    width: var(--card);
    border-radius: var(--card-corner);
    box-shadow: -1px 1px 3px #0a142273;
  }

  .made,
  .better {
    top: -11px;
    outline: 3px solid var(--ochre);
  }

  .better {
    outline-color: #4fd08a;
  }
</style>
