<!-- What each move costs against the best, as a bar with the noise of the estimate drawn on it. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import CardChip from "../ui/CardChip.svelte";
  import { t } from "../words/words.svelte";
  import "./grades.css";
  import { percentText, sameCards } from "./terms";

  interface Props {
    worth: Schemas["WorthView"];
    /** The move that was made, which is marked. */
    made?: string[];
    /** Adds each move's chance of winning the game. */
    chances?: boolean;
    /** With it, each row is a button. */
    onchoose?: (cards: string[]) => void;
  }

  let { worth, made = [], chances = true, onchoose }: Props = $props();

  const { moves, graded_from } = $derived(worth);
  // Small costs must look small, so the scale never ends before a blunder.
  const scale = $derived(
    Math.max(graded_from.blunder, ...moves.map(({ cost, error }) => cost + error)),
  );
  const along = (points: number) => `${(100 * Math.max(0, points)) / scale}%`;
</script>

{#snippet row({ cards, cost, error, grade, win }: Schemas["MoveWorth"], place: number)}
  <span class="cards">
    {#each cards as card (card)}<CardChip {card} />{/each}
    {#if sameCards(cards, made)}<b class="made">{t("review.worth-made")}</b>{/if}
  </span>
  {#if place}
    <span class="track" aria-hidden="true">
      <span class={["bar", grade ?? "good"]} style:width={along(cost)}></span>
      {#if error}
        <span
          class="noise"
          style:left={along(cost - error)}
          style:right={along(scale - cost - error)}
        ></span>
      {/if}
    </span>
    <span class="amount number">
      {#if grade}
        <b>{cost.toFixed(1)}</b> <span class="soft">±{error.toFixed(1)}</span>
      {:else}
        <span class="soft">{t(cost || error ? "review.worth-close" : "review.worth-same")}</span>
      {/if}
    </span>
  {:else}
    <b class="best">{t("review.worth-best")}</b>
  {/if}
  {#if chances}
    <span class="win number"><span class="unseen">{t("review.win")}</span> {percentText(win)}</span>
  {/if}
{/snippet}

<div class={["worth", { chances }]} role="group" aria-label={t("review.worth")}>
  <p class="heads soft" aria-hidden="true">
    <span>{t(moves[0].cards.length > 1 ? "review.worth-passes" : "review.worth-cards")}</span>
    <span>{t("review.worth-cost")}</span>
    {#if chances}<span>{t("review.win-short")}</span>{/if}
  </p>
  <ol class="moves">
    {#each moves as move, place (move.cards.join())}
      <li class={{ chosen: sameCards(move.cards, made) }} data-move={move.cards.join(" ")}>
        {#if onchoose}
          <button onclick={() => onchoose(move.cards)}>{@render row(move, place)}</button>
        {:else}
          {@render row(move, place)}
        {/if}
      </li>
    {/each}
  </ol>
  <p class="key soft">{t("review.worth-key")}</p>
</div>

<style>
  .worth {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    column-gap: 8px;
    font-size: 0.875rem;
  }

  .chances {
    grid-template-columns: auto minmax(0, 1fr) auto auto;
  }

  .heads,
  ol,
  li,
  button {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  .heads {
    padding: 0 4px 2px;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  .heads :nth-child(2) {
    grid-column: span 2;
    text-align: end;
  }

  li {
    position: relative;
    min-height: 26px;
    border-radius: 5px;
  }

  li:not(:has(button)),
  button {
    padding: 0 4px;
    text-align: start;
  }

  button {
    min-height: 44px;
    border-bottom: 1px solid var(--line);
    outline-offset: -3px;
  }

  .chosen {
    background: #d9a44130;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--paper-deep);
    }
  }

  .cards {
    white-space: nowrap;
  }

  .made,
  .soft {
    font-size: 0.75rem;
  }

  .best {
    grid-column: span 2;
    color: var(--green);
  }

  .track {
    position: relative;
    height: 14px;
    border-left: 1px solid var(--ink-soft);
  }

  .bar {
    display: block;
    height: 100%;
    border-radius: 0 3px 3px 0;
    background: var(--grade);
    print-color-adjust: exact;
  }

  .noise {
    position: absolute;
    inset-block: 3px;
    border-inline: 1px solid var(--ink);
    background: linear-gradient(var(--ink) 0 0) center / 100% 1px no-repeat;
  }

  .amount,
  .win,
  .heads :nth-child(3) {
    text-align: end;
  }

  .key {
    grid-column: 1 / -1;
    padding: 4px 4px 0;
    line-height: 1.4;
  }
</style>
