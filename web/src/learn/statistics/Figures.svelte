<script lang="ts">
  import type { Schemas } from "../../api/types";
  import Text from "../../ui/Text.svelte";
  import { t } from "../../words/words.svelte";
  import { gamesFinished, meanText } from "./averages";

  let { set }: { set: Schemas["ComparableGames"] } = $props();

  const { overall, rules, queens, moons, clears } = $derived(set);
  const games = $derived(gamesFinished(overall));
  const againstOneSide = $derived(rules.sides.length === 2 && rules.options.team_moon === "side");
  const percent = (share: number) => Math.round(100 * share);
</script>

{#snippet figure(name: string, value: string | number, line: string)}
  <div class="paper">
    <dt><Text text={name} /></dt>
    <dd class="value number">{value}</dd>
    <dd class="soft">{line}</dd>
  </div>
{/snippet}

<dl>
  {@render figure(
    t("progress.wins"),
    games ? overall.places[0] : "–",
    t(games ? "progress.of-games" : "progress.none-finished", { count: games }),
  )}
  {@render figure(
    t("progress.points"),
    meanText(rules, overall.points),
    t("progress.others-mean", { points: meanText(rules, overall.others_points) }),
  )}
  {@render figure(
    t("progress.cost"),
    set.cost === null ? "–" : meanText(rules, set.cost),
    t(set.reviewed ? "progress.of-reviewed" : "progress.none-reviewed", { count: set.reviewed }),
  )}
  {#if queens !== null}
    {@render figure(
      t("progress.queens"),
      queens,
      t("progress.queens-line", {
        share: percent(queens / overall.deals),
        even: percent(1 / overall.places.length),
      }),
    )}
  {/if}
  {#if clears !== null}
    {@render figure(t("progress.clears"), clears, t("progress.of-deals", { count: overall.deals }))}
  {/if}
  {#if moons}
    {@render figure(
      t("progress.moons-shot"),
      moons.shot,
      t("progress.of-deals", { count: overall.deals }),
    )}
    {@render figure(
      t("progress.moons-blocked"),
      moons.blocked,
      t("progress.moons-allowed", { count: moons.allowed }),
    )}
  {/if}
</dl>
{#if moons}<p class="soft">
    {t(againstOneSide ? "progress.blocked-means-side" : "progress.blocked-means")}
  </p>{/if}
{#if rules.options.teams}<p class="soft">{t("progress.side-means")}</p>{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(150px, 30%), 1fr));
    gap: 8px;
  }

  div {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    gap: 0;
    padding: 10px 12px;
    border-radius: var(--radius);
  }

  dt {
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 1.3;
  }

  .value {
    color: var(--indigo);
    font-size: 1.75rem;
    font-weight: 700;
  }

  .soft {
    font-size: 0.75rem;
    line-height: 1.35;
  }
</style>
