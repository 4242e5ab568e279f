<!-- What the trick on the table costs, rising from the plate of whoever takes it. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import { followPlate } from "../../table/board/flight";
  import { pointsText } from "../../words/terms";

  let { table }: { table: Table } = $props();

  // In a lesson, a widow that has been taken in mid-deal came with the trick on the table.
  const cards = $derived([
    ...table.trick.cards,
    ...(table.widow_taker === null ? [] : table.widow),
  ]);
  const points = $derived(
    cards.reduce((sum, card) => sum + (table.rules.card_points[card] ?? 0), 0),
  );

  function overTaker(badge: HTMLElement) {
    return followPlate(table.trick.winner ?? 0, (plate) => {
      badge.style.left = `${plate.x + plate.width / 2}px`;
      badge.style.top = `${plate.y + plate.height / 2}px`;
    });
  }
</script>

{#if points}<b class={["toll", { gain: points < 0 }]} aria-hidden="true" {@attach overTaker}>
    {pointsText(table.rules, points)}
  </b>{/if}

<style>
  .toll {
    position: fixed;
    z-index: 5;
    padding: 0 12px;
    border: 2px solid var(--paper);
    border-radius: 1em;
    background: var(--vermilion);
    color: #fff;
    font-size: 1.625rem;
    white-space: nowrap;
    pointer-events: none;
    translate: -50% -50%;
    visibility: hidden;
    animation: toll 1.8s;
  }

  .gain {
    background: var(--green);
  }

  @keyframes toll {
    0% {
      visibility: visible;
      scale: 0.2;
    }
    12% {
      scale: 1.25;
    }
    20%,
    80% {
      opacity: 1;
      scale: 1;
    }
    100% {
      opacity: 0;
      translate: -50% -110%;
    }
  }
</style>
