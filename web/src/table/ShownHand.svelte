<!-- The hand of whoever claims the rest, laid face up over the felt. A screen reader has heard it. -->
<script lang="ts">
  import type { Schemas, Table } from "../api/types";
  import { settings } from "../app/settings.svelte";
  import { sortCards } from "../cards/card";
  import CardFace from "../cards/CardFace.svelte";
  import { t } from "../words/words.svelte";
  import { about } from "./names";
  import SeatPortrait from "./SeatPortrait.svelte";

  let { table, claim }: { table: Table; claim: Schemas["ClaimView"] } = $props();

  const LONGEST_ROW = 9;

  const cards = $derived(sortCards(claim.cards, settings.sort));
  const inRow = $derived(Math.ceil(cards.length / Math.ceil(cards.length / LONGEST_ROW)));
</script>

<div class="veil" aria-hidden="true">
  <div class="shown-hand">
    <div class="who">
      <span class="portrait"><SeatPortrait {table} seat={claim.seat} /></span>
      <strong>{about(table, claim.seat, "table.claims")}</strong>
    </div>
    <div class="cards" style:--in-row={inRow}>
      {#each cards as card, place (card)}
        <div style:--place={place}><CardFace {card} /></div>
      {/each}
    </div>
    <p>{t("table.claim-why")}</p>
  </div>
</div>

<style>
  .veil {
    position: fixed;
    inset: 48px 0 0;
    z-index: 10;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: center;
    background: #0a14228c;
    animation: appear 0.25s;
  }

  .shown-hand {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: clamp(6px, 2vh, 16px);
    padding: clamp(8px, 2.5vh, 22px) 12px;
    border-block: 1px solid var(--ochre);
    background: var(--cloth-deep);
    text-align: center;
  }

  .who {
    display: flex;
    align-items: center;
    gap: 10px;
    color: var(--gold);
    font-size: clamp(1.0625rem, 2vw, 1.375rem);
    overflow-wrap: anywhere;
  }

  .portrait {
    flex: none;
    width: 36px;
  }

  /* Each card has a step of its own, and the last of a row overhangs it. */
  .cards {
    --card: min(112px, 22vw, 17vh);
    --step: min(var(--card) + 6px, (100vw - 24px - var(--card)) / (var(--in-row) - 1));
    display: grid;
    grid-template-columns: repeat(var(--in-row), var(--step));
    row-gap: 6px;
    padding-right: max(0px, var(--card) - var(--step));
  }

  .cards div {
    width: var(--card);
    border-radius: var(--card-corner);
    box-shadow: var(--card-shadow);
    animation: appear 0.3s calc(var(--place) * 40ms) backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
