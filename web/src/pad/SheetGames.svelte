<!-- The games of a sheet that holds several, of which one is shown in full. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import { signedPoints } from "../words/terms";
  import { t } from "../words/words.svelte";

  const GAMES_AT_A_TIME = 20;

  interface Props {
    games: Schemas["SheetGameView"][];
    /** Counted from 1. */
    chosen: number;
    onchoose: (number: number) => void;
  }

  let { games, chosen, onchoose }: Props = $props();

  let shown = $state(GAMES_AT_A_TIME);
</script>

<ol class="stack tight">
  {#each games.slice(0, shown) as game, place (place)}
    <li>
      <button aria-pressed={chosen === place + 1} onclick={() => onchoose(place + 1)}>
        <span class="row">
          <b>{t("sheet.game", { number: place + 1 })}</b>
          <span class="soft">{game.date ?? ""}</span>
          {#if !game.winners.length}<span class="soft">{t("sheet.not-over")}</span>{/if}
          {#if game.warnings}
            <span class="warned">{t("sheet.warnings", { count: game.warnings })}</span>
          {/if}
        </span>
        <span class="totals">
          {#each game.names as name, side (side)}
            {const penalties = $derived((game.totals[side] ?? 0) * (game.minus ? -1 : 1))}
            {const wins = $derived(game.winners.includes(side))}
            <span class={{ wins }}>
              {#if wins}<span role="img" aria-label={t("sheet.winner")}>★</span>{/if}
              <bdi>{name}</bdi>
              <span class="number">{signedPoints(game.minus, penalties)}</span>
            </span>
          {/each}
        </span>
      </button>
    </li>
  {/each}
</ol>
{#if shown < games.length}
  <button class="button small" onclick={() => (shown += 5 * GAMES_AT_A_TIME)}>
    {t("sheet.more-games")}
  </button>
{/if}

<style>
  li button {
    width: 100%;
    padding: 6px 10px;
    border: 2px solid transparent;
    border-radius: 8px;
    background: var(--paper-deep);
    text-align: left;
  }

  li button[aria-pressed="true"] {
    border-color: var(--indigo);
  }

  .row {
    row-gap: 0;
  }

  .totals {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    font-size: 0.875rem;
  }

  .wins {
    font-weight: 700;
  }

  .warned {
    color: #7d1c17;
    font-size: 0.8125rem;
  }
</style>
