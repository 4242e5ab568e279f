<!-- Every graded move in a row, coloured by its grade. Each leads to its moment. -->
<script lang="ts">
  import type { Verdict } from "../api/coach";
  import { t } from "../words/words.svelte";
  import { linkTo, type When } from "./steps";
  import { whenText } from "./terms";

  interface Props {
    verdicts: Verdict[];
    current?: Verdict;
    onchoose: (when: When) => void;
  }

  let { verdicts, current, onchoose }: Props = $props();

  const MARKS = { good: "", inaccuracy: "?!", mistake: "?", blunder: "??" };

  let row: HTMLElement;

  // The row scrolls where it is too long. `scrollIntoView` would move the page as well.
  $effect(() => {
    const shown = current && row.querySelector<HTMLElement>("[aria-current=true]");
    if (shown) row.scrollLeft = shown.offsetLeft - (row.clientWidth - shown.offsetWidth) / 2;
  });
</script>

<div class="decisions" role="group" aria-label={t("review.decisions")} bind:this={row}>
  {#each verdicts as verdict (linkTo(verdict))}
    {const { trick, pass_number, grade } = $derived(verdict)}
    <button
      class={grade}
      aria-label="{whenText(verdict)}: {t(`review.${grade}`)}"
      aria-current={verdict === current}
      onclick={() => onchoose(verdict)}
    >
      <span>
        {trick === null
          ? t(pass_number ? "review.second-pass-short" : "review.pass-short")
          : trick + 1}
      </span>
      <b>{MARKS[grade]}</b>
    </button>
  {/each}
</div>

<style>
  .decisions {
    position: relative;
    display: flex;
    gap: 2px;
    min-height: 50px;
    padding: 3px;
    overflow-x: auto;
    scrollbar-width: thin;
    scrollbar-color: var(--cloth-light) transparent;
  }

  button:first-child {
    margin-left: auto;
  }

  button:last-child {
    margin-right: auto;
  }

  button {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 2px;
    border-radius: 5px;
    background: var(--grade);
    color: var(--on-grade);
    font-size: 0.8125rem;
    line-height: 1.15;
    white-space: nowrap;
  }

  button.good {
    background: var(--cloth-light);
    color: var(--paper);
  }

  button[aria-current="true"] {
    box-shadow:
      0 0 0 1px var(--cloth),
      0 0 0 3px var(--paper);
    z-index: 1;
  }
</style>
