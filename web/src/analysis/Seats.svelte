<!-- The players in order of play, each with their card in the trick and their points. -->
<script lang="ts">
  import type { Board } from "../api/analysis";
  import CardChip from "../ui/CardChip.svelte";
  import { pointsText } from "../words/terms";
  import { t } from "../words/words.svelte";
  import { placeName } from "./terms";

  let { board, onopener }: { board: Board; onopener: (place: number) => void } = $props();

  const { trick, totals, points, rules } = $derived(board);
  const finished = $derived(trick.cards.length === totals.length);
</script>

{#snippet plate(place: number)}
  {const card = $derived(trick.cards[trick.seats.indexOf(place)])}
  <span class="name clipped">{placeName(board, place)}</span>
  <span class={["card", { finished, winning: card && trick.winner === place }]}>
    {#if board.step === "opener"}
      {t("analysis.opener")}
    {:else if card}
      <CardChip {card} />
      {#if trick.winner === place}<span class="unseen">{t("analysis.winning")}</span>{/if}
    {/if}
  </span>
  <span class="points number">
    <span class="unseen">{t("analysis.total")}</span>
    {pointsText(rules, totals[place])}{#if points[place]}<span class="unseen">
        {t("analysis.this-deal")}
      </span><b>({pointsText(rules, points[place])})</b>{/if}
  </span>
{/snippet}

<ol class={["seats", { many: totals.length > 5 }]} aria-label={t("analysis.seats")}>
  {#each totals.keys() as place (place)}
    <li class={{ turn: board.turn === place }} aria-current={board.turn === place}>
      {#if board.step === "opener"}
        <button
          data-opener={place}
          aria-label={t("analysis.opened", { name: placeName(board, place) })}
          aria-disabled={!board.openers.includes(place)}
          aria-pressed={board.opener === place}
          onclick={() => onopener(place)}
        >
          {@render plate(place)}
        </button>
      {:else}
        <div>{@render plate(place)}</div>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 3px;
    height: 100%;
  }

  div,
  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: auto 1fr auto;
    width: 100%;
    height: 100%;
    padding: 3px 1px;
    border-radius: 8px;
    background: var(--cloth-deep);
    font-size: var(--plate-text);
    line-height: 1.2;
    text-align: center;
  }

  .many {
    letter-spacing: -0.04em;
  }

  .turn div {
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  .turn .name {
    color: var(--gold);
    font-weight: 700;
  }

  button[aria-disabled="false"] {
    --text-soft: var(--ink-soft);
    background: var(--paper);
    color: var(--ink);
  }

  button[aria-pressed="true"] {
    background: var(--gold);
  }

  button[aria-disabled="true"] {
    opacity: 0.45;
  }

  .card {
    place-self: center;
    font-size: 1.75em;
  }

  .many .card {
    font-size: 1.4em;
  }

  ol button .card {
    font-size: 1.1em;
    font-weight: 700;
  }

  .finished {
    scale: 0.75;
  }

  .winning :global(.chip) {
    box-shadow: 0 0 0 2.5px var(--ochre);
  }

  .points {
    overflow: hidden;
    color: var(--text-soft);
  }

  .many .points {
    font-size: 0.85em;
  }

  b {
    margin-left: 2px;
    color: var(--gold);
  }
</style>
