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
</script>

<div class="decisions" role="group" aria-label={t("review.decisions")}>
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
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
    min-height: 44px;
  }

  button {
    display: flex;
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
