<!-- What the board waits for, or why it refused, or what the coach advises. Its size is fixed. -->
<script lang="ts">
  import type { Action, Board, Worth } from "../api/analysis";
  import { cardsText } from "../coach/terms";
  import Text from "../ui/Text.svelte";
  import { say, t } from "../words/words.svelte";
  import { promptText } from "./terms";

  interface Props {
    board?: Board;
    error: string;
    worth?: Worth;
    act: (action: Action) => void;
    onsetup: () => void;
    onreview: (finished: Board) => void;
  }

  let { board, error, worth, act, onsetup, onreview }: Props = $props();

  const skip = $derived(board?.after_pass ? "analysis.skip" : "analysis.skip-passed");
</script>

<div class={["prompt paper", { refused: error }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="words" tabindex="0" role="status">
    {#if error}
      <p role="alert"><Text text={error} /></p>
    {:else if board}
      <p class="asks">
        {promptText(board)}
        {#if board.size}<span class="soft number">{board.chosen.length}/{board.size}</span>{/if}
      </p>
      {#if worth}
        <p class="why">
          <b><Text text={t("review.hint-cards", { cards: cardsText(worth.moves[0].cards) })} /></b>
          <Text text={say(worth.why)} />
        </p>
      {:else if board.question}
        <p class="soft">{t("analysis.weighing")}</p>
      {/if}
    {:else}
      <p class="asks">{t("analysis.ask-any-hand")}</p>
    {/if}
  </div>
  {#if board?.can_skip}
    <button class="button small" data-once onclick={() => act({ type: "skip" })}>{t(skip)}</button>
  {:else if board && board.branch !== null}
    <button class="button small" data-once onclick={() => act({ type: "resume" })}>
      {t("analysis.resume")}
    </button>
  {:else if board?.step === "hand"}
    <button class="button small" onclick={onsetup}>{t("analysis.setup")}</button>
  {:else if board?.step === "over" && board.can_save}
    <button class="button small primary" data-once onclick={() => onreview(board)}>
      {t("review.title")}
    </button>
  {/if}
</div>

<style>
  .prompt {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 0;
    overflow: hidden;
    border-radius: 8px;
    font-size: var(--prompt-text);
    line-height: 1.4;
  }

  .refused {
    background: #fbe4df;
    color: #7d1c17;
  }

  .words {
    position: relative;
    flex: 1;
    max-height: 100%;
    padding: 5px 10px;
    overflow-y: auto;
    outline-offset: -3px;
  }

  .asks {
    font-weight: 700;
  }

  .asks:only-child {
    font-size: 1.15em;
  }

  .asks:has(+ .why) {
    color: var(--text-soft);
    font-size: 0.9em;
    font-weight: 500;
  }

  button {
    flex: none;
    margin-right: 6px;
    padding: 4px 8px;
    max-width: 7.5em;
    font-size: 0.8125rem;
  }
</style>
