<!-- The board: the trick and the deck within one screen, and the coach's findings beside them. -->
<script lang="ts">
  import { fetchRecord, weighPosition, type Board, type Worth as Weighed } from "../api/analysis";
  import { importRecord } from "../api/records";
  import { addressOf } from "../app/addresses";
  import { goAfter, showAddress } from "../app/router.svelte";
  import { Latest } from "../coach/latest.svelte";
  import Worth from "../coach/Worth.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Bar from "../ui/Bar.svelte";
  import { retryWhileUnreachable } from "../ui/loading.svelte";
  import Text from "../ui/Text.svelte";
  import Tool from "../ui/Tool.svelte";
  import { presetName } from "../words/terms";
  import { say, t } from "../words/words.svelte";
  import About from "./About.svelte";
  import { boardPath } from "./address";
  import Deck from "./Deck.svelte";
  import type { Entering } from "./entering.svelte";
  import { shortcuts } from "./keys";
  import Line from "./Line.svelte";
  import Onward from "./Onward.svelte";
  import Prompt from "./Prompt.svelte";
  import Seats from "./Seats.svelte";
  import Setup from "./Setup.svelte";
  import { directionText } from "./terms";
  import Unseen from "./Unseen.svelte";

  let { entering }: { entering: Entering } = $props();

  const weighing = new Latest<Weighed>();
  const reviewing = new Attempt();
  const onkeydown = shortcuts((action) => entering.act(action));
  let open = $state<"setup" | "holders">();
  let asked = $state<string>();

  const { board, act } = $derived(entering);
  const position = $derived(board?.position);
  const question = $derived(board?.question);
  const worth = $derived(question && question === asked ? weighing.value : undefined);
  const awaitsTap = $derived(entering.settled && !question && open !== "holders");
  const tapped = $derived(entering.waiting.flatMap((each) => ("card" in each ? [each.card] : [])));
  const failure = $derived(entering.failure ?? (question === asked ? weighing.failure : undefined));
  const error = $derived.by(() => {
    const phrases = entering.refusals.length ? entering.refusals : [board?.problem];
    const said = phrases.flatMap((phrase) => (phrase ? [say(phrase)] : []));
    return (
      [...new Set(said)].join(" ") ||
      (failure?.message ?? (board?.step === "over" ? reviewing.error : ""))
    );
  });

  function weigh() {
    const wanted = question;
    if (wanted) weighing.ask((asked = wanted), () => weighPosition(wanted));
  }

  function retry() {
    if (entering.failure) void entering.send();
    else weigh();
  }

  retryWhileUnreachable(() => failure, retry);

  $effect(() => {
    if (position) showAddress(boardPath(position));
  });

  $effect(() => {
    if (entering.settled && open !== "setup") weigh();
  });

  $effect(() => {
    if (question !== asked) weighing.clear();
  });

  function choose(cards: string[]) {
    act(board?.step === "play" ? { type: "card", card: cards[0] } : { type: "pass", cards });
    scrollTo(0, 0);
  }

  function goTo(to: string) {
    act({ type: "go", to });
    scrollTo(0, 0);
  }

  async function reviewPath({ position, number, seat }: Board) {
    const game = await importRecord(await fetchRecord(position));
    return `/review/${game.id}/${number}/${seat}`;
  }

  function clear() {
    // Back then returns to the position that was cleared.
    if (position) history.pushState(null, "", addressOf(boardPath(position)));
    act({ type: "clear" });
    scrollTo(0, 0);
  }
</script>

<svelte:window {onkeydown} />

<Bar
  title={t("home.board")}
  line={board && `${presetName(board.rules)} · ${directionText(board)}`}
/>
<main aria-busy={!entering.settled} data-step={board?.step} data-awaits-tap={awaitsTap}>
  <div class="entry">
    <div class="seats">
      {#if board}<Seats {board} onopener={(place) => act({ type: "opener", place })} />{/if}
    </div>
    <Prompt
      {board}
      {error}
      {worth}
      {act}
      onsetup={() => (open = "setup")}
      onreview={(finished) => reviewing.run(() => goAfter(() => reviewPath(finished)))}
    />
    <div class="deck">
      <Deck {board} {worth} waiting={tapped} ontap={(card) => act({ type: "card", card })} />
    </div>
    <div class="tools">
      <Tool
        icon="scores"
        label={t("analysis.setup-short")}
        disabled={!board}
        onclick={() => (open = "setup")}
      />
      <Tool
        icon="eye"
        label={t("analysis.holders-short")}
        disabled={!board?.can_play_on}
        onclick={() => (open = "holders")}
      />
      {#each ["back", "forward", "erase"] as const as type (type)}
        <Tool
          icon={type === "erase" ? "undo" : type}
          label={t(`analysis.${type}`)}
          disabled={entering.settled && !board?.[`can_${type}`]}
          onclick={() => act({ type })}
        />
      {/each}
    </div>
  </div>

  <div class="findings stack">
    {#if failure?.retryable}
      <button class="button" onclick={retry}>{t("app.retry")}</button>
    {/if}
    {#if board && board.branch !== null}
      <section class="paper panel stack tight">
        <p>{t("analysis.trying")}</p>
        <button class="button small" data-once onclick={() => act({ type: "keep" })}>
          {t("analysis.keep")}
        </button>
      </section>
    {/if}
    {#if board && worth}
      <section class="paper panel stack tight">
        <h2>{t("review.worth")}</h2>
        <p><Text text={say(worth.why)} /></p>
        <!-- Another card is only tried, but another pass would replace the one that was entered. -->
        <Worth
          {worth}
          made={board.next ? [board.next] : board.chosen}
          onchoose={board.step === "play" || !board.can_forward ? choose : undefined}
        />
      </section>
    {/if}
    {#if !board || board.parts.length < 2}
      <About />
    {/if}
    {#if board}
      {#if board.parts.length > 1 || board.beyond.length}
        <section class="paper panel stack tight">
          <h2>{t("analysis.line")}</h2>
          <Line {board} ongo={goTo} />
        </section>
      {/if}
      <Onward {board} onclear={clear} />
    {/if}
  </div>
</main>

{#if board && open === "setup"}
  <Setup {board} {error} {act} onclose={() => (open = undefined)} />
{:else if board && open === "holders"}
  {#key position}<Unseen {board} onclose={() => (open = undefined)} />{/key}
{/if}

<style>
  main {
    --columns: 7;
    --key: clamp(28px, (100svh - 340px) / 8, 46px);
    --plate-text: 12px;
    --prompt-text: 0.8125rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    max-width: 1200px;
    margin: 0 auto;
    padding: 6px 6px 16px;
  }

  /* The notice would cover the seats, and these taps do not wait for the coach's download. */
  :global(body:has([data-awaits-tap="true"]) [data-downloading]) {
    display: none;
  }

  /* Every row keeps its height, so that no card moves between two taps. */
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: 64px clamp(68px, 100svh - 8 * var(--key) - 214px, 124px) auto 44px;
    gap: 5px;
  }

  .tools {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 3px;
  }

  .tools :global(button) {
    background: var(--cloth-deep);
  }

  .findings {
    gap: 8px;
    /* Findings come and go with each tap, and must not carry the deck with them. */
    overflow-anchor: none;
  }

  .panel {
    padding: 12px;
  }

  h2 {
    font-size: 1.05rem;
  }

  @media (min-width: 620px) {
    main {
      --columns: 14;
      --key: clamp(40px, (100svh - 400px) / 4, 72px);
      --plate-text: 15px;
      --prompt-text: 1rem;
      gap: 16px;
      padding: 16px;
    }

    .entry {
      grid-template-rows: 92px 124px auto 44px;
      gap: 10px;
    }
  }

  @media (min-width: 1000px) {
    main {
      grid-template-columns: minmax(0, 1fr) 380px;
      align-items: start;
    }

    .entry {
      position: sticky;
      top: 16px;
    }
  }

  /* A phone on its side */
  @media (min-width: 560px) and (max-height: 520px) {
    main {
      --columns: 14;
      --key: clamp(34px, (100svh - 200px) / 4, 60px);
      --plate-text: 12px;
      --prompt-text: 0.8125rem;
      padding: 4px 6px 16px;
    }

    .entry {
      grid-template-columns: 1fr 1fr;
      grid-template-rows: 72px auto 44px;
      gap: 4px;
    }

    .deck,
    .tools {
      grid-column: span 2;
    }
  }
</style>
