<!-- The end of a deal, and of the game: who took what, how the totals moved, and the ways on. -->
<script lang="ts">
  import { dayOf } from "../api/daily";
  import { rematch } from "../api/tables";
  import type { DealResult } from "../api/types";
  import { addressOf } from "../app/addresses";
  import { goAfter } from "../app/router.svelte";
  import { reviewOf } from "../coach/terms";
  import Countdown from "../friends/Countdown.svelte";
  import { levelToOffer, stepUp } from "../home/deal";
  import SendDeal, { challengeOf } from "../learn/challenge/SendDeal.svelte";
  import { knowsOnlyTheBasics } from "../learn/lesson/progress.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Headline from "../ui/Headline.svelte";
  import Icon from "../ui/Icon.svelte";
  import Petals from "../ui/Petals.svelte";
  import { t } from "../words/words.svelte";
  import { endingText } from "./ending";
  import EndPanel from "./EndPanel.svelte";
  import GameEnd from "./game-end/GameEnd.svelte";
  import ResultTable from "./ResultTable.svelte";
  import { isOwnSide, moonText } from "./sides";
  import type { Sitting } from "./sitting.svelte";

  let { sitting, result }: { sitting: Sitting; result: DealResult } = $props();

  const attempt = new Attempt();
  let readDeal = $state(-1);

  const table = $derived(sitting.table);
  const latest = $derived(sitting.playback.latest);
  const ready = $derived(readDeal === result.deal);
  const over = $derived(table.phase === "game-over");
  /** The daily deal and a challenge are won in the comparison that follows, not at this table. */
  const crowns = $derived(over && !dayOf(table) && !challengeOf(table));
  const hasStory = $derived(over && result.deal > 0);
  const plays = $derived((table.seat ?? table.reserved_seat) !== null);
  const offered = $derived(levelToOffer(table));
  const won = $derived(crowns && table.winners.includes(table.seat ?? -1));
  const moon = $derived(result.shooter === null ? "" : moonText(table, result.shooter, result.sun));
  const headline = $derived(
    over ? t("table.only-deal-over") : t("table.deal-over", { number: result.deal + 1 }),
  );
  const ownMoon = $derived(result.shooter !== null && isOwnSide(table, result.shooter));

  function nextDeal() {
    readDeal = result.deal;
    void attempt.run(() => sitting.nextDeal());
  }

  async function playAgain() {
    await goAfter(async () => `/t/${!plays ? table.rematch : (await rematch(table.id)).id}`);
  }

  const focused = (button: HTMLElement) => button.focus({ preventScroll: true });
</script>

{#if sitting.justEnded && (won || ownMoon)}<Petals />{/if}
<EndPanel sideways="minmax(0, 1fr) 244px" flush wide={hasStory}>
  <div class={["result", { told: hasStory }]}>
    {#if crowns}<GameEnd {table} rising={sitting.justEnded} />{/if}
    {#if moon || !crowns}
      <Headline emblem={moon ? "moon" : undefined} rising={sitting.justEnded} compact={crowns}>
        {#if crowns}
          <p>{moon}</p>
        {:else}
          <h2 id="headline">{moon || headline}</h2>
        {/if}
      </Headline>
    {:else if result.deal}
      <h3>{t("story.last-deal")}</h3>
    {/if}
    <ResultTable {table} {result} />
  </div>
  <div class="onward">
    <p class="soft">
      {t("common.fewest-wins")}{#if !over}<br />{endingText(table)}{/if}
      {const review = $derived(reviewOf(table))}
      {#if review}<br /><a href={addressOf(review)}>{t("review.back-to-it")}</a>{/if}
    </p>
    <div class="row study">
      <a class="button" href={addressOf(`/review/${table.id}/${result.deal}`)}>
        <Icon name="lens" />{t("review.title")}
      </a>
      {#if over && result.deal}
        <a class="button" href={addressOf(`/review/${table.id}/game`)}>
          <Icon name="chart" />{t("review.overview")}
        </a>
      {/if}
      <SendDeal {table} />
    </div>
    {#if sitting.timedOut}<p role="status">{t("friends.timed-out")}</p>{/if}
    <Alert message={attempt.error || sitting.trouble} />
    <div class="ways">
      {#if latest.deal > table.deal && !ready}
        <p role="status">{t("friends.next-has-begun")}</p>
        {#if latest.turn_seconds && latest.legal.length}
          <Countdown deadline={sitting.deadline} />
        {/if}
      {:else if ready && !plays}
        <p role="status">{t("friends.waiting-for-deal")}</p>
      {/if}
      {#if over && table.rules.preset === "hearts-only" && knowsOnlyTheBasics()}
        <a class="button lesson" href={addressOf("/learn")}>
          <Icon name="sprout" />{t("lesson.the-rest")}
        </a>
      {/if}
      {#if table.can_undo}
        <button class="button" disabled={sitting.busy} onclick={() => sitting.move({ undo: true })}>
          <Icon name="undo" />{t("table.undo")}
        </button>
      {/if}
      {#if challengeOf(table)}
        <a class="button primary" href={addressOf(`/c/${challengeOf(table)}`)} {@attach focused}>
          {t("challenge.compare")}
        </a>
      {:else if dayOf(table)}
        <a class="button primary" href={addressOf(`/daily/${dayOf(table)}`)} {@attach focused}>
          {t("daily.see-result")}
        </a>
      {:else if !over}
        <button class="button primary" onclick={nextDeal} {@attach focused}>
          {t("table.next-deal")}
        </button>
      {:else if offered}
        <button class="button stay" onclick={() => attempt.run(playAgain)}>
          {t("table.rematch")}
        </button>
        <button
          class="button primary"
          onclick={() => attempt.run(() => stepUp(table))}
          {@attach focused}
        >
          {t("table.step-up", { level: t(`level.${offered}`) })}
        </button>
      {:else if plays || table.rematch}
        <button class="button primary" onclick={() => attempt.run(playAgain)} {@attach focused}>
          {t(table.rematch ? "table.join-rematch" : "table.rematch")}
        </button>
      {/if}
    </div>
  </div>
</EndPanel>

<style>
  .result,
  .onward {
    display: contents;
  }

  h2 {
    font-size: clamp(1.2rem, 3vw, 1.6rem);
  }

  h3 {
    margin-bottom: -8px;
  }

  .study > :global(.button) {
    flex: 1 1 auto;
    padding-inline: 8px;
  }

  .ways {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 4px 0 clamp(14px, 4vw, 24px);
    background: var(--paper);
    box-shadow: 0 -5px 5px var(--paper);
  }

  .ways p {
    width: 100%;
    font-weight: 700;
    text-align: center;
  }

  .lesson {
    width: 100%;
  }

  .stay {
    flex: 1 1 auto;
  }

  .primary {
    flex: 1 1 auto;
    min-height: 48px;
    font-size: 1.0625rem;
  }

  /* The story fills the left, and everything else goes down the right. */
  @media (min-width: 900px) and (min-height: 461px) {
    .told > :global(.game-end) {
      grid-row: 1 / span 6;
      margin-bottom: 24px;
    }

    .told > :global(:not(.game-end)),
    .told + .onward > :global(*) {
      grid-column: 2;
    }

    .told + .onward .ways {
      align-self: end;
    }
  }

  /* A phone on its side has no height for the buttons beneath the players. */
  @media (max-height: 460px) and (min-width: 560px) {
    .result,
    .onward {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
    }

    .told + .onward {
      position: sticky;
      top: 6px;
      align-self: start;
    }

    .result :global(.scores :is(th, td)) {
      padding-block: 1px;
    }

    .ways {
      bottom: 4px;
      padding: 0;
    }

    .ways .button {
      padding-inline: 8px;
    }
  }
</style>
