<!-- All that has been entered. A tap on any of it goes to the moment before. -->
<script lang="ts">
  import type { Board } from "../api/analysis";
  import { sortCards } from "../cards/card";
  import CardChip from "../ui/CardChip.svelte";
  import { cardName } from "../words/terms";
  import { t } from "../words/words.svelte";
  import { placeName } from "./terms";

  let { board, ongo }: { board: Board; ongo: (to: string) => void } = $props();

  const players = $derived(board.totals.length);
  const isTried = (plays: number) => board.branch !== null && plays >= board.branch;
</script>

<ul class="parts">
  {#each board.parts as { step, cards, unknown } (step)}
    <li>
      <button aria-current={board.step === step && "step"} onclick={() => ongo(step)}>
        <span class="soft">{t(`analysis.part-${step}`)}</span>
        <span>
          {#if step === "opener"}
            {board.opener === null ? "" : placeName(board, board.opener)}
          {:else if unknown}
            {t("analysis.unknown")}
          {:else}
            {#each sortCards(cards, "suit") as card (card)}<CardChip {card} />{/each}
          {/if}
        </span>
      </button>
    </li>
  {/each}
</ul>
{#if board.tricks.length}
  <table class={{ many: players > 5 }}>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{t("analysis.trick")}</span></th>
        {#each board.totals.keys() as place (place)}
          <th scope="col">{placeName(board, place)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each board.tricks as { seats, cards }, number (number)}
        <tr>
          <th scope="row">{number + 1}</th>
          {#each board.totals.keys() as place (place)}
            {const turn = $derived(seats.indexOf(place))}
            {const plays = $derived(number * players + turn)}
            <td>
              {#if turn >= 0}
                {const slots = $derived({
                  name: placeName(board, place),
                  card: cardName(cards[turn]),
                })}
                <button
                  class={{ led: !turn, tried: isTried(plays) }}
                  aria-label={t(turn ? "analysis.played" : "analysis.led", slots)}
                  aria-current={board.plays === plays && "step"}
                  onclick={() => ongo(String(plays))}
                >
                  <CardChip card={cards[turn]} />
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">{t("analysis.line-key")}</p>
{/if}
{#if board.beyond.length}
  <p>
    <span class="soft">{t("analysis.beyond")}</span>
    {#each board.beyond as card, place (place)}<CardChip {card} />{/each}
  </p>
{/if}

<style>
  button {
    width: 100%;
    min-height: 36px;
    border-radius: 6px;
    outline-offset: -3px;
  }

  li button {
    display: grid;
    grid-template-columns: 6.5em minmax(0, 1fr);
    align-items: center;
    padding: 2px 6px;
    text-align: start;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }

  th {
    color: var(--text-soft);
    font-size: 0.75rem;
    font-weight: 500;
    line-height: 1.2;
    word-break: normal;
  }

  th:first-child {
    position: relative;
    width: 1.5em;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  td {
    padding: 0;
  }

  .many td {
    font-size: 0.8125rem;
  }

  .led :global(.chip) {
    box-shadow: 0 3px 0 var(--indigo);
  }

  .tried {
    background: #568cc833;
  }

  [aria-current="step"] {
    background: #d9a44159;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--paper-deep);
    }
  }
</style>
