<!-- Two phones entered one deal differently, and the table says which is right. -->
<script lang="ts">
  import type { PadRow } from "../api/pads";
  import { pointsText } from "../words/terms";
  import { t } from "../words/words.svelte";
  import type { Keeping } from "./keeping.svelte";
  import { lineOf } from "./lines";
  import Name from "./Name.svelte";
  import { sideNames } from "./sides";

  let { keeping, row, deal }: { keeping: Keeping; row: PadRow; deal: number } = $props();

  const pad = $derived(keeping.pad);
  const rival = $derived(row.rivals[0]);

  function settle(keep: "row" | "rival" | "both") {
    const saw = [...lineOf(row).entries, ...(rival.entries ?? [rival.id])];
    keeping.edit({ type: "settle", row: row.id, rival: rival.id, keep, saw });
  }
</script>

{#snippet scored(points: number[])}
  {#each sideNames(pad) as name, side (side)}
    <span class="seat">
      <small><Name {name} /></small>
      <span class="number">{pointsText(pad.rules, points[side])}</span>
    </span>
  {/each}
{/snippet}

<div class="choices">
  <p><b>{t("pad.disputed", { deal })}</b></p>
  <button class="button" onclick={() => settle("row")}>{@render scored(row.points)}</button>
  <button class="button" onclick={() => settle("rival")}>{@render scored(rival.points)}</button>
  <button class="button small" onclick={() => settle("both")}>{t("pad.keep-both")}</button>
</div>

<style>
  .choices {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .button {
    align-items: end;
    gap: 2px;
    padding: 4px 2px;
    border-color: currentColor;
  }

  .small {
    align-items: center;
  }

  .seat {
    flex: 1;
    min-width: 0;
    font-size: 1.125rem;
    overflow-wrap: anywhere;
  }

  small {
    font-size: 0.75rem;
    font-weight: 400;
  }
</style>
