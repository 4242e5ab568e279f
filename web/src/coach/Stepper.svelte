<!-- The deal a move at a time, as one seat saw it or with every hand open. -->
<script lang="ts" module>
  // Kept from one deal or seat to the next.
  let allOpen = $state(false);
</script>

<script lang="ts">
  import { onMount, tick, untrack } from "svelte";
  import { playOn, type Review, type Subject } from "../api/coach";
  import { goAfter } from "../app/router.svelte";
  import { settings } from "../app/settings.svelte";
  import Facts from "../table/board/Facts.svelte";
  import Felt from "../table/board/Felt.svelte";
  import { noteCardPlaces } from "../table/board/flight";
  import { promptFor, receivedText } from "../table/board/prompt";
  import Tray from "../table/board/Tray.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Text from "../ui/Text.svelte";
  import Tool from "../ui/Tool.svelte";
  import { t } from "../words/words.svelte";
  import Comment from "./Comment.svelte";
  import Decisions from "./Decisions.svelte";
  import OtherHands from "./OtherHands.svelte";
  import OwnHand from "./OwnHand.svelte";
  import { linkedPlace, linkTo, type Step, type When } from "./steps";
  import { cardsText, whenText } from "./terms";

  interface Props {
    subject: Subject;
    steps: Step[];
    review: Review | null;
  }

  let { subject, steps, review }: Props = $props();

  const attempt = new Attempt();
  const linked = location.hash.slice(1);
  let at = $state(untrack(() => Math.max(0, linkedPlace(steps, linked))));
  let section: HTMLElement;
  let said: HTMLElement | null;

  const { table, hands, widow, plays, move } = $derived(steps[at]);
  const last = $derived(steps.length - 1);
  const verdict = $derived(review?.moves.find((each) => move && linkTo(each) === linkTo(move)));
  const remark = $derived.by(() => {
    if (!move)
      return table.turn === null || table.turn !== table.you
        ? promptFor(table, 0)
        : t("review.your-turn");
    return review?.finished
      ? t("review.forced", { card: cardsText(move.cards) })
      : t("review.pending");
  });

  onMount(() => {
    if (linked) void reveal();
  });

  // So that a link, or the way back from a replay, leads to the decision last looked at.
  $effect(() => {
    if (move && (at || location.hash)) history.replaceState(null, "", `#${linkTo(move)}`);
  });

  export function showDecision(when: When) {
    show(linkedPlace(steps, linkTo(when)));
    section.focus({ preventScroll: true });
  }

  // The buttons stay on the screen even while what they change is below it.
  async function reveal() {
    await tick();
    said?.scrollIntoView({ block: "nearest" });
  }

  function toggleHands() {
    allOpen = !allOpen;
    void reveal();
  }

  function show(place: number) {
    noteCardPlaces();
    at = Math.max(0, Math.min(last, place));
    void reveal();
  }

  function pressed(event: KeyboardEvent) {
    const isModified = event.altKey || event.metaKey || event.ctrlKey;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || isModified || (event.target as Element).closest("select, dialog")) return;
    event.preventDefault();
    show(at + by);
  }

  async function branch() {
    const moment = { plays, pass_number: move?.pass_number ?? 0 };
    await goAfter(async () => `/t/${(await playOn(subject, moment, settings.name)).id}`);
  }
</script>

<svelte:window onkeydown={pressed} />

<section class="stepper" aria-label={t("review.steps")} tabindex="-1" bind:this={section}>
  <Decisions
    verdicts={review?.moves ?? []}
    current={verdict}
    onchoose={(when) => show(linkedPlace(steps, linkTo(when)))}
  />
  <div class={["table", { open: allOpen && !widow.length, widowed: widow.length }]}>
    <Facts {table} />
    <Felt {table} sweeping={false} away={[]}>
      {#snippet tray(box)}<Tray
          {table}
          {box}
          seat={subject.seat}
          cards={move?.cards ?? []}
        />{/snippet}
    </Felt>
  </div>
  {#if allOpen}<OtherHands {table} {hands} {widow} />{/if}
  <OwnHand
    hand={hands[subject.seat]}
    made={move?.cards ?? []}
    better={verdict?.best.filter((card) => !verdict.played.includes(card)) ?? []}
  />
  <div class="said paper" role="status" bind:this={said}>
    {#if verdict}
      <Comment {verdict} />
    {:else}
      <b>{whenText(move ?? { trick: Math.min(table.tricks.length, table.rules.hand_size - 1) })}</b>
      <p><Text text={remark} /></p>
      <p class="soft"><Text text={receivedText(table)} /></p>
    {/if}
  </div>
  <Alert message={attempt.error} />
  <div class="ways">
    <Tool
      icon="eye"
      label={t(allOpen ? "review.own-hand" : "review.all-hands")}
      onclick={toggleHands}
    />
    <Tool icon="back" label={t("review.back")} disabled={at === 0} onclick={() => show(at - 1)} />
    <Tool
      icon="forward"
      label={t("review.forward")}
      disabled={at === last}
      onclick={() => show(at + 1)}
    />
    <button
      class="button primary small"
      disabled={!hands.some((hand) => hand.length)}
      onclick={() => attempt.run(branch)}
    >
      {t("review.play-on")}
    </button>
  </div>
</section>

<style>
  .stepper {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-height: min(100svh, 900px);
    padding-top: 6px;
  }

  .table {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 290px;
    overflow: clip;
  }

  .table.open {
    min-height: 260px;
  }

  /* The widow has a row of its own, which must not squeeze the trick. */
  @media (min-height: 461px) {
    .table.widowed {
      min-height: 320px;
    }
  }

  .said {
    min-height: 124px;
    padding: 6px 10px;
    border-radius: 8px;
    font-size: 0.875rem;
    scroll-margin-bottom: 56px;
  }

  .ways {
    position: sticky;
    bottom: 0;
    z-index: 3;
    padding: 2px 0 6px;
    background: var(--cloth);
    display: grid;
    grid-template-columns: 64px 1fr 1fr auto;
    gap: 4px;
  }

  .ways > :global(.tool:not(:first-child)) {
    background: var(--cloth-light);
  }

  @media (min-width: 700px) {
    .said {
      min-height: 102px;
    }

    .ways {
      grid-template-columns: 90px 1fr 1fr auto;
    }
  }

  @media (min-width: 900px) and (min-height: 461px) {
    .stepper {
      position: sticky;
      top: 0;
      min-height: min(100svh - 48px, 900px);
      padding-top: 10px;
    }
  }

  /* A phone on its side: the table takes the left, and all the rest the right. */
  @media (min-width: 600px) and (max-height: 460px) {
    .stepper {
      position: relative;
      padding-left: 50%;
    }

    .table {
      position: absolute;
      inset: auto 50% 0 0;
      height: 100svh;
    }

    .said {
      flex: 1;
    }

    .ways {
      grid-template-columns: 64px 1fr 1fr auto;
    }
  }
</style>
