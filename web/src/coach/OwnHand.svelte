<!-- The reviewed seat's cards in one row, with its move and the coach's raised, and their costs. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import { settings } from "../app/settings.svelte";
  import { sortCards } from "../cards/card";
  import HandFace from "../cards/HandFace.svelte";
  import { cardName } from "../words/terms";
  import { t } from "../words/words.svelte";

  interface Props {
    hand: string[];
    made: string[];
    better: string[];
    /** The cards that could be played, best first. */
    weighed: Schemas["MoveWorth"][];
  }

  let { hand, made, better, weighed }: Props = $props();

  /** A tag is as narrow as the strip of its card that shows. */
  function tag({ cost, grade }: Schemas["MoveWorth"], place: number): string {
    if (!grade) return place ? "≈" : "★";
    return cost.toFixed(cost < 9.95 && (hand.length <= 13 || cost < 0.5) ? 1 : 0);
  }

  function label(card: string): string {
    if (made.includes(card)) return t("review.card-played", { card: cardName(card) });
    return better.includes(card)
      ? t("review.card-better", { card: cardName(card) })
      : cardName(card);
  }
</script>

<div class="own" role="group" aria-label={t("table.hand")}>
  {#each sortCards(hand, settings.sort) as card, at (card)}
    {const place = $derived(weighed.findIndex(({ cards }) => cards[0] === card))}
    <div class="place">
      <div
        class={{ made: made.includes(card), better: better.includes(card) }}
        data-card={card}
        role="img"
        aria-label={label(card)}
      >
        <HandFace
          {card}
          strip={hand.length > 13 ? 0.3 : 0.4}
          under={at < hand.length - 1 ? "card" : "nothing"}
        />
      </div>
      {#if place >= 0}
        <b class={["tag number", weighed[place].grade ?? "level"]} aria-hidden="true">
          {tag(weighed[place], place)}
        </b>
      {/if}
    </div>
  {/each}
</div>

<style>
  .own {
    --card: clamp(50px, 9vh, 76px);
    display: flex;
    justify-content: center;
    height: calc(var(--card) * 1.4 + 32px);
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

  .tag {
    position: relative;
    display: block;
    width: min(100% - 1px, 34px);
    margin-top: 2px;
    border-radius: 4px;
    background: var(--grade, var(--green));
    color: var(--on-grade, #fff);
    font-size: 12px;
    letter-spacing: -0.06em;
    line-height: 16px;
    text-align: center;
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
