<!-- The deal a move at a time, as one seat saw it or with every hand open. -->
<script lang="ts" module>
  // Kept from one deal or seat to the next.
  let allOpen = $state(false);
</script>

<script lang="ts">
  import { playOn, type Review, type Subject } from "../api/coach";
  import { go } from "../app/router.svelte";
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
  import { placeOf, type Step } from "./steps";
  import { cardsText, whenText } from "./terms";

  interface Props {
    subject: Subject;
    steps: Step[];
    review: Review | null;
    at: number;
  }

  let { subject, steps, review, at = $bindable() }: Props = $props();

  const attempt = new Attempt();
  const { table, hands, plays, move } = $derived(steps[at]);
  const last = $derived(steps.length - 1);
  const verdict = $derived(review?.moves.find(({ trick }) => trick === move?.trick));
  const remark = $derived.by(() => {
    if (!move) return promptFor(table, 0);
    return review?.finished
      ? t("review.forced", { card: cardsText(move.cards) })
      : t("review.pending");
  });

  function show(place: number) {
    noteCardPlaces();
    at = Math.max(0, Math.min(last, place));
  }

  function pressed(event: KeyboardEvent) {
    const isModified = event.altKey || event.metaKey || event.ctrlKey;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || isModified || (event.target as Element).closest("select, dialog")) return;
    event.preventDefault();
    show(at + by);
  }

  async function branch() {
    go(`/t/${(await playOn(subject, plays, settings.name)).id}`);
  }
</script>

<svelte:window onkeydown={pressed} />

<Decisions
  verdicts={review?.moves ?? []}
  current={verdict}
  onchoose={(trick) => show(placeOf(steps, trick))}
/>
<div class={["table", { open: allOpen }]}>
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
{#if allOpen}<OtherHands {table} {hands} />{/if}
<OwnHand
  hand={hands[subject.seat]}
  made={move?.cards ?? []}
  better={verdict?.best.filter((card) => !verdict.played.includes(card)) ?? []}
/>
<div class="said paper" role="status">
  {#if verdict}
    <Comment {verdict} />
  {:else}
    <b>{whenText(plays === null ? null : table.tricks.length)}</b>
    <p><Text text={remark} /></p>
    <p class="soft"><Text text={receivedText(table)} /></p>
  {/if}
</div>
<Alert message={attempt.error} />
<div class="ways">
  <Tool
    icon="eye"
    label={t(allOpen ? "review.own-hand" : "review.all-hands")}
    onclick={() => (allOpen = !allOpen)}
  />
  <Tool icon="back" label={t("review.back")} disabled={at === 0} onclick={() => show(at - 1)} />
  <Tool
    icon="forward"
    label={t("review.forward")}
    disabled={at === last}
    onclick={() => show(at + 1)}
  />
  <button class="button primary small" disabled={at === last} onclick={() => attempt.run(branch)}>
    {t("review.play-on")}
  </button>
</div>

<style>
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

  .said {
    min-height: 124px;
    padding: 6px 10px;
    border-radius: 8px;
    font-size: 0.875rem;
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
</style>
