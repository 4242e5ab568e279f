<!-- Against each level: the games won, and one's points per deal beside the opponents'. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { t } from "../../words/words.svelte";
  import { gamesFinished, meanText } from "./averages";

  let { set }: { set: Schemas["ComparableGames"] } = $props();

  const levels = $derived(Object.entries(set.levels));
  const means = $derived(levels.flatMap(([, results]) => [results.points, results.others_points]));
  // With a clear bonus half of all means are below zero, so the bars start at the lowest.
  const origin = $derived(Math.min(0, ...means));
  const share = (points: number) => (points - origin) / (Math.max(1, ...means) - origin);
</script>

{#snippet bar(name: string, points: number, own: boolean)}
  <span>{name}</span>
  <span class="track"><i class={{ own }} style:--share={share(points)}></i></span>
  <span class="number">{meanText(set.rules, points)}</span>
{/snippet}

<ul class="stack">
  {#each levels as [level, results] (level)}
    {const games = $derived(gamesFinished(results))}
    <li>
      <p>
        <strong>{t(level === "people" ? "progress.people" : `level.${level}`)}</strong>
        <span class="soft">
          {#if games}{t("progress.won", { count: games, won: results.places[0] })} ·{/if}
          {t("progress.deals", { count: results.deals })}
        </span>
      </p>
      {@render bar(t("common.you"), results.points, true)}
      {@render bar(t("progress.others"), results.others_points, false)}
    </li>
  {/each}
</ul>
<p class="soft">{t("progress.levels-line")}</p>

<style>
  li {
    display: grid;
    grid-template-columns: 3.6em 1fr 3em;
    align-items: center;
    gap: 0 8px;
    font-size: 0.875rem;
  }

  li p {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 8px;
    font-size: 1rem;
  }

  i {
    display: block;
    width: max(2px, var(--share) * 100%);
    height: 12px;
    border-radius: 0 3px 3px 0;
    background: #a9adb8;
    forced-color-adjust: none;
  }

  .own {
    background: var(--indigo);
  }

  .number {
    text-align: right;
  }
</style>
