<!-- One seat's deal: the coach's summary beside the deal to step through. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { PastGame, Subject } from "../api/coach";
  import type { Schemas } from "../api/types";
  import { addressOf } from "../app/addresses";
  import { go } from "../app/router.svelte";
  import SendDeal from "../learn/challenge/SendDeal.svelte";
  import { seatName } from "../table/names";
  import Alert from "../ui/Alert.svelte";
  import Icon from "../ui/Icon.svelte";
  import { pointsText } from "../words/terms";
  import { t } from "../words/words.svelte";
  import "./grades.css";
  import ImportNotes from "./ImportNotes.svelte";
  import Outcome from "./Outcome.svelte";
  import { Reviewing } from "./reviewing.svelte";
  import Stepper from "./Stepper.svelte";

  interface Props {
    game: PastGame;
    subject: Subject;
    played: Schemas["Steps"];
    onrules: (code: string) => Promise<unknown>;
  }

  let { game, subject, played, onrules }: Props = $props();

  const reviewing = new Reviewing();
  let stepper: Stepper;

  const table = $derived({ ...played.table, you: played.own_seat });
  const points = $derived(game.deals.find(({ deal }) => deal === subject.deal)?.points ?? []);
  const thresholds = $derived(
    Object.fromEntries(
      Object.entries(reviewing.review?.graded_from ?? {}).map(([grade, cost]) => [
        grade,
        Number(cost.toFixed(1)),
      ]),
    ),
  );

  onMount(() => {
    void reviewing.follow(subject);
    return () => reviewing.stop();
  });

  function open(change: Partial<Subject>) {
    const { game, deal, seat } = { ...subject, ...change };
    go(`/review/${game}/${deal}/${seat}`, { replace: true });
  }
</script>

<main>
  <section class="summary paper panel stack tight" aria-label={t("review.title")}>
    <div class="choices">
      <select
        class="input"
        aria-label={t("review.deal")}
        bind:value={() => subject.deal, (deal) => open({ deal })}
      >
        {#each game.deals as { deal } (deal)}
          <option value={deal}>{t("table.deal", { number: deal + 1 })}</option>
        {/each}
      </select>
      <select
        class="input"
        aria-label={t("review.seat")}
        bind:value={() => subject.seat, (seat) => open({ seat })}
      >
        {#each points as taken, seat (seat)}
          <option value={seat}>{seatName(table, seat)} ({pointsText(game.rules, taken)})</option>
        {/each}
      </select>
    </div>
    <ImportNotes {game} onrules={game.can_change_rules ? onrules : undefined} />
    <Alert message={reviewing.trouble} />
    {#if reviewing.review?.outdated}
      <p class="soft">{t("review.outdated")}</p>
      <button class="button primary" onclick={() => reviewing.follow(subject, { afresh: true })}>
        {t("review.afresh")}
      </button>
    {/if}
    <Outcome
      review={reviewing.review}
      rules={game.rules}
      points={points[subject.seat]}
      onchoose={(when) => stepper.showDecision(when)}
    />
    <button class="button primary step" onclick={() => stepper.showStart()}>
      {t("review.steps")}
    </button>
    <div class="onward">
      {#if game.reading?.one_game !== false && (game.rules.deals !== 1 || game.deals.length > 1)}
        <a class="button" href={addressOf(`/review/${game.id}/game/${subject.seat}`)}>
          <Icon name="chart" />{t("review.overview")}
        </a>
      {/if}
      {#if subject.seat === table.you}
        <SendDeal table={{ ...table, id: game.id }} deal={subject.deal} />
      {/if}
    </div>
    <details>
      <summary class="soft">{t("review.how")}</summary>
      <div class="soft stack tight">
        <p>{t("review.how-cost")}</p>
        {#if reviewing.review}<p>{t("review.how-grades", thresholds)}</p>{/if}
        <p>{t("review.how-luck")}</p>
        <p>{t("review.how-marks")}</p>
      </div>
    </details>
  </section>
  <Stepper {subject} {played} review={reviewing.review} bind:this={stepper} />
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 1400px;
    margin: 0 auto;
    padding: 6px 6px 0;
  }

  .summary {
    padding: 12px 12px 2px;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5rem), 1fr));
    gap: 8px;
  }

  .onward {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .onward > :global(*) {
    flex: 1 1 auto;
  }

  summary {
    min-height: 44px;
  }

  details div {
    padding-bottom: 10px;
  }

  @media (min-width: 900px) and (min-height: 461px) {
    main {
      grid-template-columns: clamp(320px, 28vw, 400px) minmax(0, 1fr);
      align-items: start;
      gap: 16px;
      padding: 0 12px;
    }

    .summary {
      margin: 10px 0;
    }

    /* The deal is beside the summary, so no button need lead to it. */
    .step {
      display: none;
    }
  }
</style>
