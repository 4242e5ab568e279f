<!-- One seat's game: each side's chance of winning, the turning points, and play against luck. -->
<script lang="ts">
  import { getOverview, type PastGame } from "../api/coach";
  import type { Schemas } from "../api/types";
  import { addressOf } from "../app/addresses";
  import { go } from "../app/router.svelte";
  import ReviewLatest from "../learn/ReviewLatest.svelte";
  import { seatName } from "../table/names";
  import { hasTeams, sideOf } from "../table/sides";
  import Icon from "../ui/Icon.svelte";
  import LineChart from "../ui/LineChart.svelte";
  import { pointsText } from "../words/terms";
  import { listed, t } from "../words/words.svelte";
  import DealByDeal from "./DealByDeal.svelte";
  import PlayAndLuck from "./PlayAndLuck.svelte";
  import { percentText } from "./terms";

  interface Props {
    game: PastGame;
    seat: number;
    overview: Schemas["Overview"];
  }

  let { game, seat, overview }: Props = $props();

  const { deals, turning_points, over } = $derived(overview);
  const { rules } = $derived(game);
  const side = $derived(sideOf(rules, seat));
  const sideNames = $derived(
    rules.sides.map((seats) => listed(seats.map((each) => seatName(game, each)))),
  );
  const lines = $derived(
    sideNames.map((name, each) => ({
      name,
      values: [deals[0].before, ...deals.map(({ after }) => after)].map((all) => 100 * all[each]),
      faint: each !== side,
      marks: each === side ? turning_points.map(({ deal }) => deal + 1) : [],
    })),
  );
  const reviews = $derived(deals.flatMap(({ review }) => review ?? []));
  const unreviewed = $derived(
    deals
      .filter(({ deal, review }) => (!review || review.outdated) && isKnown(deal))
      .map(({ deal }) => ({ game: game.id, deal, seat })),
  );

  const isKnown = (deal: number) => game.deals.some((each) => each.deal === deal);
  const reviewOf = (deal: number) =>
    addressOf(`/review/${game.id}/${deal}${isKnown(deal) ? `/${seat}` : ""}`);
  const sum = (part: "cost" | "luck") => reviews.reduce((all, review) => all + review[part], 0);
</script>

<div class="overview">
  <div class="stack">
    <section class="paper panel stack tight">
      <div class="head">
        <h2>{t("review.chance-title")}</h2>
        <select
          class="input"
          aria-label={t("review.seat")}
          bind:value={
            () => seat, (chosen) => go(`/review/${game.id}/game/${chosen}`, { replace: true })
          }
        >
          {#each game.seats.keys() as each (each)}
            <option value={each}>{seatName(game, each)}</option>
          {/each}
        </select>
      </div>
      {#if !over}
        <b>
          {t("review.chance-now", { chance: percentText(deals[deals.length - 1].after[side]) })}
        </b>
      {/if}
      <LineChart
        label={t("review.chance-title")}
        {lines}
        first={deals[0].deal}
        longNames={hasTeams(rules)}
      />
      <p class="soft">{t("review.chance-key")}</p>
    </section>

    <section class="paper panel stack tight">
      <h2>{t("review.turning-points")}</h2>
      {#each turning_points as { deal, shooter } (deal)}
        {const { before, after, points } = $derived(deals[deal - deals[0].deal])}
        <a class="turn" href={reviewOf(deal)}>
          <b>{t("table.deal", { number: deal + 1 })}</b>
          <b class={["number", after[side] > before[side] ? "rose" : "fell"]}>
            {percentText(before[side])} → {percentText(after[side])}
          </b>
          <Icon name="forward" />
          <span class="soft">
            {shooter === null
              ? t("review.turn-points", {
                  name: sideNames[side],
                  points: pointsText(rules, points[seat]),
                })
              : t("review.turn-moon", { name: seatName(game, shooter) })}
          </span>
        </a>
      {:else}
        <p>{t("review.no-turning-point")}</p>
      {/each}
    </section>
  </div>

  <section class="paper panel stack tight">
    <h2>{t("review.play-and-luck")}</h2>
    {#if reviews.length}
      <PlayAndLuck cost={sum("cost")} luck={sum("luck")} {rules} />
      <p class="soft">{t("review.reviewed-of", { done: reviews.length, of: deals.length })}</p>
    {:else}
      <p>{t("review.play-and-luck-none")}</p>
    {/if}
    <ReviewLatest
      deals={unreviewed}
      label={t(reviews.length ? "review.review-rest" : "review.review-all", {
        count: unreviewed.length,
      })}
      oneach={async () => (overview = await getOverview(game.id, seat))}
    />
    <DealByDeal {deals} {rules} {seat} {reviewOf} />
  </section>
</div>

<style>
  .overview {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr));
    align-items: start;
    gap: 16px;
  }

  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(45%);
    align-items: center;
    gap: 8px;
  }

  .turn {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    column-gap: 8px;
    padding: 8px 4px 8px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: #fffdf7;
    text-decoration: none;
  }

  .turn:hover {
    border-color: var(--indigo);
  }

  .turn > :global(svg) {
    grid-area: 1 / 3 / span 2;
  }

  .turn .soft {
    grid-column: span 2;
  }

  .rose {
    color: var(--green);
  }

  .fell {
    color: var(--vermilion);
  }
</style>
