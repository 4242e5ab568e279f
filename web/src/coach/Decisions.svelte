<!-- Every graded move in a row, coloured by its grade. Each leads to its moment. -->
<script lang="ts">
  import type { Verdict } from "../api/coach";
  import { t } from "../words/words.svelte";
  import { whenText } from "./terms";

  interface Props {
    verdicts: Verdict[];
    current?: Verdict;
    onchoose: (trick: number | null) => void;
  }

  let { verdicts, current, onchoose }: Props = $props();

  const MARKS = { good: "", inaccuracy: "?!", mistake: "?", blunder: "??" };
</script>

<div class="decisions" role="group" aria-label={t("review.decisions")}>
  {#each verdicts as { trick, grade } (trick)}
    <button
      class={grade}
      aria-label="{whenText(trick)}: {t(`review.${grade}`)}"
      aria-current={trick === current?.trick}
      onclick={() => onchoose(trick)}
    >
      <span class={{ word: trick === null }}>
        {trick === null ? t("review.pass-short") : trick + 1}
      </span>
      <b>{MARKS[grade]}</b>
    </button>
  {/each}
</div>

<style>
  .decisions {
    display: flex;
    justify-content: center;
    gap: 2px;
    height: 36px;
  }

  button {
    display: flex;
    flex: 0 1 40px;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: min-content;
    border-radius: 5px;
    background: var(--grade);
    color: var(--on-grade);
    font-size: 0.75rem;
    line-height: 1.15;
    white-space: nowrap;
  }

  button.good {
    background: var(--cloth-light);
    color: var(--paper);
  }

  .word {
    padding: 0 2px;
    font-size: 0.6875rem;
  }

  button[aria-current="true"] {
    box-shadow:
      0 0 0 1px var(--cloth),
      0 0 0 3px var(--paper);
    z-index: 1;
  }
</style>
