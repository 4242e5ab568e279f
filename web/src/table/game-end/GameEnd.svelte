<!-- The end of a game: its winners in state, and how it went if it had more than one deal. -->
<script lang="ts">
  import { getScores } from "../../api/tables";
  import type { Table } from "../../api/types";
  import Loaded from "../../ui/Loaded.svelte";
  import { placeText } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import { isShared } from "../names";
  import SeatPortrait from "../SeatPortrait.svelte";
  import { hasTeams, winnersText } from "../sides";
  import RatingLine from "./RatingLine.svelte";
  import Story from "./Story.svelte";

  /** `rising` is true when the game has just ended before the player's eyes. */
  let { table, rising }: { table: Table; rising: boolean } = $props();

  const lines = $derived.by(() => {
    const { seat, ranks, winners, rules } = table;
    const [best, next] = rules.sides.map(([first]) => table.totals[first]).sort((a, b) => a - b);
    const margin = next > best ? [t("story.margin", { count: next - best })] : [];
    if (seat === null || winners.includes(seat)) return margin;
    const place = placeText(ranks[seat]);
    return [t(hasTeams(rules) ? "table.side-place" : "table.your-place", { place })];
  });
</script>

<div class={["game-end", { rising }]}>
  <header>
    <div class="winners" style:--count={table.winners.length}>
      <svg viewBox="0 0 36 22" aria-hidden="true">
        <path d="M4 21L1 5l9.5 6L18 1l7.5 10L35 5l-3 16z" />
      </svg>
      {#each table.winners as seat (seat)}<span><SeatPortrait {table} {seat} /></span>{/each}
    </div>
    <div>
      <h2 id="headline">{winnersText(table, table.winners)}</h2>
      {#each lines as line (line)}<p>{line}</p>{/each}
      {#if table.seat !== null && !table.parent && !isShared(table)}<RatingLine />{/if}
    </div>
  </header>
  {#if table.deal}
    <Loaded load={() => getScores(table.id)}>
      {#snippet children({ deals })}
        {#if deals.length > 1}<Story {table} {deals} />{/if}
      {/snippet}
    </Loaded>
  {/if}
</div>

<style>
  .game-end {
    --text: var(--paper);
    --text-soft: #b9c6d8;
    --line: #fbf6ea24;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    overflow: hidden;
    border-radius: 8px;
    background: var(--cloth-deep);
    color: var(--text);
  }

  header {
    --face: clamp(60px, 12vh, 96px);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px 18px;
    padding: 12px 14px;
    text-align: center;
  }

  .winners {
    position: relative;
    display: flex;
    flex: none;
    padding-top: calc(var(--face) * 0.27);
  }

  .winners span {
    width: min(var(--face), 260px / var(--count));
    padding: 3px;
    border: 2px solid var(--ochre);
    border-radius: 50%;
    background: var(--cloth-deep);
    box-shadow: 0 0 28px #d9a44150;
  }

  .winners span + span {
    margin-left: -8px;
  }

  svg {
    position: absolute;
    top: 0;
    left: calc(50% - var(--face) * 0.2);
    width: calc(var(--face) * 0.4);
    fill: var(--gold);
  }

  h2 {
    color: var(--gold);
    font-size: clamp(1.2rem, 3vw, 1.75rem);
  }

  p {
    font-size: 0.9375rem;
  }

  .rising .winners {
    animation: rise 0.9s ease-out;
  }

  .rising svg {
    animation: crown 0.7s 0.6s ease-out backwards;
  }

  @media (max-height: 460px) {
    header {
      --face: 48px;
      padding-block: 6px;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 16px;
    }
  }

  @keyframes crown {
    from {
      opacity: 0;
      translate: 0 -14px;
    }
  }
</style>
