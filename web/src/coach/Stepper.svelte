<!-- The deal a move at a time, as one seat saw it or with every hand open. -->
<script lang="ts" module>
  // Kept from one deal or seat to the next.
  let allOpen = $state(false);
</script>

<script lang="ts">
  import { onMount, tick, untrack } from "svelte";
  import { boardPath } from "../analysis/address";
  import { playOn, weighMove, type Review, type Subject } from "../api/coach";
  import type { Schemas } from "../api/types";
  import { addressOf } from "../app/addresses";
  import { goAfter } from "../app/router.svelte";
  import { settings } from "../app/settings.svelte";
  import Facts from "../table/board/Facts.svelte";
  import Felt from "../table/board/Felt.svelte";
  import { noteCardPlaces } from "../table/board/flight";
  import { promptFor, receivedText } from "../table/board/prompt";
  import Tray from "../table/board/Tray.svelte";
  import { about, seatName } from "../table/names";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Text from "../ui/Text.svelte";
  import Tool from "../ui/Tool.svelte";
  import { t } from "../words/words.svelte";
  import Comment from "./Comment.svelte";
  import Decisions from "./Decisions.svelte";
  import Holders from "./Holders.svelte";
  import { Latest } from "./latest.svelte";
  import OtherHands from "./OtherHands.svelte";
  import OwnHand from "./OwnHand.svelte";
  import { linkedPlace, linkTo, stepsOf, type When } from "./steps";
  import { cardsText, totalsText, whenText } from "./terms";
  import Weighing from "./Weighing.svelte";
  import Worth from "./Worth.svelte";

  interface Props {
    subject: Subject;
    played: Schemas["Steps"];
    review: Review | null;
  }

  let { subject, played, review }: Props = $props();

  const steps = $derived(stepsOf(played));
  const attempt = new Attempt();
  const worth = new Latest<Schemas["WorthView"]>();
  let showsHolders = $state(false);
  const linked = location.hash.slice(1);
  let at = $state(untrack(() => Math.max(0, linkedPlace(steps, linked))));
  let section: HTMLElement;
  let said: HTMLElement | null;

  const { table, hands, widow, plays, move } = $derived(steps[at]);
  const last = $derived(steps.length - 1);
  const verdict = $derived(review?.moves.find((each) => move && linkTo(each) === linkTo(move)));
  // The share is part of the question, since it can change until the review is finished.
  const question = $derived(
    verdict && !review?.outdated ? `${linkTo(verdict)} ${verdict.share}` : "",
  );
  const canPlayOn = $derived(
    plays === null ? hands.every((hand) => hand.length) : hands.some((hand) => hand.length),
  );
  const boardStep = $derived(plays ?? (move?.pass_number ? "second-pass" : "pass"));
  const remark = $derived.by(() => {
    if (table.claim && table.turn !== null)
      return about(table, table.claim.seat, "review.after-claim");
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

  $effect(() => {
    if (question) untrack(weigh);
    return () => worth.clear();
  });

  function weigh() {
    const place = verdict && review?.moves.indexOf(verdict);
    if (place !== undefined) worth.ask(question, () => weighMove(subject, place));
  }

  export const showStart = () => arriveAt(0);
  export const showDecision = (when: When) => arriveAt(linkedPlace(steps, linkTo(when)));

  function arriveAt(place: number) {
    show(place);
    section.focus({ preventScroll: true });
  }

  // The buttons stay on the screen even while what they change is below it.
  async function reveal() {
    await tick();
    section.firstElementChild?.scrollIntoView({ block: "nearest" });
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
    weighed={move?.trick === null ? [] : (worth.value?.moves ?? [])}
  />
  <div class="said paper" role="status" bind:this={said}>
    {#if verdict}
      <Comment {verdict} />
    {:else}
      <b>{whenText(move ?? { trick: Math.min(table.tricks.length, table.rules.hand_size - 1) })}</b>
      <p><Text text={remark} /></p>
      <p class="soft"><Text text={receivedText(table)} /></p>
    {/if}
    {#if played.totals_matter || verdict?.theme === "standings"}
      <p class="totals soft">{totalsText(table)}</p>
    {/if}
  </div>
  <div class="costs paper stack tight">
    {#if question}
      <Weighing asked={worth} retry={weigh}>
        {#snippet children(weighed)}
          <Worth worth={weighed} made={move?.cards} chances={false} />
        {/snippet}
      </Weighing>
    {:else}
      <p class="soft">{t(review?.outdated ? "review.worth-afresh" : "review.worth-later")}</p>
    {/if}
    <a class="button small" href={addressOf(boardPath(`${played.position}/${boardStep}`))}>
      {t("review.to-board")}
    </a>
  </div>
  <Alert message={attempt.error} />
  <div class="ways">
    <Tool
      icon="eye"
      label={t(allOpen ? "review.own-hand" : "review.all-hands")}
      onclick={toggleHands}
    />
    <Tool
      icon="lens"
      label={t("review.holders-short")}
      disabled={!question}
      onclick={() => (showsHolders = true)}
    />
    <Tool icon="back" label={t("review.back")} disabled={at === 0} onclick={() => show(at - 1)} />
    <Tool
      icon="forward"
      label={t("review.forward")}
      disabled={at === last}
      onclick={() => show(at + 1)}
    />
    <button class="button primary small" disabled={!canPlayOn} onclick={() => attempt.run(branch)}>
      {t("review.play-on")}
    </button>
  </div>
</section>

{#if showsHolders}
  <Dialog title={t("review.holders")} onclose={() => (showsHolders = false)}>
    <Weighing asked={worth} retry={weigh}>
      {#snippet children({ holders })}
        <Holders {holders} seat={subject.seat} name={(seat) => seatName(table, seat)} />
      {/snippet}
    </Weighing>
  </Dialog>
{/if}

<style>
  /* On a phone the decisions, the table, the hand and the verdict share one screen. */
  .stepper {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2px;
    min-height: 100svh;
    padding-top: 2px;
  }

  .table {
    --least: 280px;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: clamp(var(--least), 100svh - 400px, 520px);
    overflow: clip;
  }

  .table.open {
    --least: 260px;
  }

  /* The widow has a row of its own, which must not squeeze the trick. */
  .table.widowed {
    --least: 320px;
  }

  .said,
  .costs {
    padding: 6px 10px;
    border-radius: 8px;
    font-size: 0.875rem;
  }

  .said {
    min-height: 108px;
    scroll-margin-bottom: 56px;
  }

  .totals {
    margin-top: 3px;
    font-size: 0.75rem;
    line-height: 1.4;
  }

  .costs {
    margin-top: 2px;
    padding: 6px 6px 8px;
  }

  .ways {
    position: sticky;
    bottom: 0;
    z-index: 3;
    padding: 4px 0;
    background: var(--cloth);
    display: grid;
    grid-template-columns: auto auto 1fr 1fr auto;
    gap: 4px;
  }

  .ways > :global(.tool:nth-child(n + 3)) {
    background: var(--cloth-light);
  }

  .ways .button {
    padding-inline: 8px;
  }

  @media (max-width: 420px) {
    .ways .button {
      max-width: 7.6em;
    }
  }

  @media (min-width: 900px) and (min-height: 461px) {
    .stepper {
      min-height: 0;
      padding-top: 7px;
    }

    .table {
      height: clamp(var(--least), 100svh - 410px, 560px);
    }
  }

  /* A wide screen has the costs beside the table. */
  @media (min-width: 1200px) and (min-height: 461px) {
    .stepper {
      position: sticky;
      top: 0;
      padding-right: 312px;
    }

    .costs {
      position: absolute;
      top: 8px;
      right: 0;
      width: 300px;
      max-height: calc(100% - 14px);
      overflow-y: auto;
    }
  }

  /* A phone on its side: the table takes the left, and all the rest the right. */
  @media (min-width: 600px) and (max-height: 460px) {
    .stepper {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      row-gap: 0;
    }

    .stepper > :global(*) {
      grid-column: 2;
    }

    .stepper > .table {
      position: sticky;
      top: 0;
      grid-area: 1 / 1 / span 7;
      height: 100svh;
    }

    .said {
      min-height: calc(100svh - 210px);
    }

    .ways .button {
      max-width: 6.4em;
      padding-inline: 4px;
    }
  }
</style>
