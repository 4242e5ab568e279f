<!-- One seat's deal: the coach's summary beside the deal to step through. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { PastGame, Subject } from "../api/coach";
  import { go } from "../app/router.svelte";
  import { seatName } from "../table/names";
  import Alert from "../ui/Alert.svelte";
  import { pointsText } from "../words/terms";
  import { t } from "../words/words.svelte";
  import "./grades.css";
  import Outcome from "./Outcome.svelte";
  import { Reviewing } from "./reviewing.svelte";
  import Stepper from "./Stepper.svelte";
  import { placeOf, type Step } from "./steps";

  let { game, subject, steps }: { game: PastGame; subject: Subject; steps: Step[] } = $props();

  const GRADED_FROM = { inaccuracy: 0.5, mistake: 1.5, blunder: 4 };
  const USUAL_POT = 26;

  const reviewing = new Reviewing();
  const linked = location.hash.slice(1);
  let at = $state(
    untrack(() => Math.max(0, placeOf(steps, linked === "pass" ? null : parseInt(linked)))),
  );
  let stepper: HTMLElement;

  const points = $derived(game.deals.find(({ deal }) => deal === subject.deal)?.points ?? []);
  const thresholds = $derived(
    Object.fromEntries(
      Object.entries(GRADED_FROM).map(([grade, cost]) => [
        grade,
        Number(((cost * game.rules.pot) / USUAL_POT).toFixed(1)),
      ]),
    ),
  );

  onMount(() => {
    if (linked) stepper.scrollIntoView();
    return reviewing.follow(subject);
  });

  // So that a link, or the way back from a replay, leads to the decision last looked at.
  $effect(() => {
    const { move } = steps[at];
    if (move && (at || location.hash)) history.replaceState(null, "", `#${move.trick ?? "pass"}`);
  });

  function open(change: Partial<Subject>) {
    const { game, deal, seat } = { ...subject, ...change };
    go(`/review/${game}/${deal}/${seat}`, { replace: true });
  }

  function show(trick: number | null) {
    at = placeOf(steps, trick);
    stepper.scrollIntoView({ block: "nearest" });
    stepper.focus({ preventScroll: true });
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
          <option value={seat}>{seatName(game, seat)} ({pointsText(game.rules, taken)})</option>
        {/each}
      </select>
    </div>
    <Alert message={reviewing.trouble} />
    <Outcome
      review={reviewing.review}
      rules={game.rules}
      points={points[subject.seat]}
      onchoose={show}
    />
    <details>
      <summary class="soft">{t("review.how")}</summary>
      <div class="soft stack tight">
        <p>{t("review.how-cost")}</p>
        <p>{t("review.how-grades", thresholds)}</p>
        <p>{t("review.how-luck")}</p>
      </div>
    </details>
  </section>
  <section class="stepper" aria-label={t("review.steps")} tabindex="-1" bind:this={stepper}>
    <Stepper {subject} {steps} review={reviewing.review} bind:at />
  </section>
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
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  details div {
    padding-bottom: 10px;
  }

  .stepper {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-height: min(100svh, 900px);
    padding-top: 6px;
  }

  @media (min-width: 900px) {
    main {
      grid-template-columns: minmax(320px, 400px) minmax(0, 1fr);
      align-items: start;
      gap: 16px;
      padding: 0 12px;
    }

    .summary {
      margin: 10px 0;
    }

    .stepper {
      position: sticky;
      top: 0;
      min-height: min(100svh - 48px, 900px);
      padding-top: 10px;
    }
  }
</style>
