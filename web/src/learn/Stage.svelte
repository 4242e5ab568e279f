<!-- A slip of paper that says what to do, or how it went, above a table that fills the screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../ui/Icon.svelte";
  import Text from "../ui/Text.svelte";
  import { language, t } from "../words/words.svelte";

  interface Props {
    text: string;
    task?: string;
    /** Null until the move is judged. */
    right: boolean | null;
    busy: boolean;
    /** Beside the task. */
    aid?: Snippet;
    children: Snippet;
  }

  let { text, task, right, busy, aid, children }: Props = $props();
</script>

<main aria-busy={busy}>
  <div
    class={["slip paper", { right, wrong: right === false, long: right !== null && task }]}
    role="status"
  >
    {#if right !== null}
      <span class="stamp" role="img" aria-label={t(right ? "lesson.right" : "lesson.wrong")}>
        <!-- In Japan a tick marks a wrong answer, and a ring a right one. -->
        <Icon name={right ? (language() === "ja" ? "ring" : "check") : "close"} />
      </span>
    {/if}
    {#key text}
      <div class="words">
        <p><Text {text} /></p>
        {#if task}
          <p class="task"><strong><Text text={task} /></strong>{@render aid?.()}</p>
        {/if}
      </div>
    {/key}
  </div>
  <div class="table">{@render children()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: calc(100dvh - 48px);
    min-height: 300px;
  }

  .slip {
    display: flex;
    align-items: center;
    gap: 10px;
    width: min(100% - 12px, 860px);
    /* Room for the longest words, so that the table holds still. */
    min-height: 6.4em;
    margin: 6px auto 0;
    padding: 6px 10px;
    border-left: 5px solid var(--accent, var(--ochre));
    border-radius: var(--radius);
    font-size: clamp(0.9375rem, 1.6vw, 1.125rem);
    line-height: 1.38;
    word-break: auto-phrase;
  }

  .right {
    --accent: var(--green);
  }

  .wrong {
    --accent: var(--vermilion);
  }

  .words {
    display: grid;
    flex: 1;
    gap: 3px;
    animation: appear 0.3s;
  }

  .task {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 8px;
    color: var(--vermilion);
  }

  :is(.right, .wrong) .task {
    order: -1;
    color: var(--accent);
  }

  .stamp {
    --icon: 28px;
    display: grid;
    flex: none;
    place-items: center;
    width: 42px;
    height: 42px;
    border-radius: 50%;
    background: var(--accent);
    color: #fff;
    animation: stamp 0.3s ease-out;
  }

  /* A headline and a reason together would squeeze a phone's table, so the stamp gives way. */
  @media (max-width: 500px), (max-height: 460px) {
    .long {
      position: relative;
      align-items: start;
      font-size: 0.875rem;
      word-break: normal;
    }

    .long .stamp {
      --icon: 16px;
      position: absolute;
      top: 4px;
      left: 8px;
      width: 24px;
      height: 24px;
    }

    .long .task {
      padding-left: 28px;
    }
  }

  @media (min-width: 700px), (max-height: 460px) {
    .slip {
      min-height: 4.2em;
    }
  }

  /* On a short phone a long reason scrolls the hand's foot away, and does not crush the felt. */
  @media (orientation: portrait) {
    main:has(:global(.board)) {
      grid-template-rows: max-content minmax(444px, 1fr);
    }

    main:has(:global(.hand[data-rows="1"])) {
      grid-template-rows: max-content minmax(410px, 1fr);
    }
  }

  /* On a phone's side the felt needs the whole height, so the slip stands over the hand. */
  @media (max-height: 460px) and (min-width: 560px) {
    main:has(:global(.board)) {
      --hand-and-prompt: 186px;
      position: relative;
      grid-template-rows: minmax(0, 1fr);
      min-height: 270px;
    }

    main:has(:global(.hand[data-rows="1"])) {
      --hand-and-prompt: 148px;
    }

    main:has(:global(.board)) .slip {
      position: absolute;
      top: 0;
      right: 4px;
      z-index: 2;
      align-items: start;
      width: calc(52% - 6px);
      max-height: calc(100% - var(--hand-and-prompt) - 4px);
      margin-top: 4px;
      padding: 4px 6px;
      overflow-y: auto;
      font-size: 0.875rem;
      line-height: 1.3;
    }

    main:has(:global(.board)) .long {
      font-size: 0.8125rem;
      line-height: 1.25;
    }

    .long .stamp {
      top: 3px;
      left: 6px;
      width: 18px;
      height: 18px;
    }

    .long .task {
      padding-left: 22px;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2;
    }
  }
</style>
