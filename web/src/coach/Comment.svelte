<!-- The verdict on one move: its grade, its cost, the better move and why. -->
<script lang="ts">
  import type { Verdict } from "../api/coach";
  import Text from "../ui/Text.svelte";
  import { say, t } from "../words/words.svelte";
  import { cardsText, swingText, whenText } from "./terms";

  let { verdict }: { verdict: Verdict } = $props();

  const made = $derived(verdict.trick === null ? "review.passed" : "review.played");
  const isGood = $derived(verdict.grade === "good");
  const better = $derived(isGood ? "review.slightly-better" : "review.better");
</script>

<span class="comment">
  <span class="head">
    <b class={["grade", verdict.grade]}>{t(`review.${verdict.grade}`)}</b>
    <b>{whenText(verdict)}</b>
    {#if verdict.share === null && !isGood}
      <span class="cost soft">{t("review.repeat")}</span>
    {:else if verdict.share}
      <span class="cost number">{swingText(verdict.share)}</span>
    {/if}
  </span>
  <span class="moves">
    <span><Text text={t(made, { cards: cardsText(verdict.played) })} /></span>
    {#if verdict.cost}
      <b class="better"><Text text={t(better, { cards: cardsText(verdict.best) })} /></b>
    {/if}
  </span>
  <span><Text text={say(verdict.why)} /></span>
</span>

<style>
  .comment {
    display: grid;
    gap: 3px;
    font-size: 0.875rem;
    line-height: 1.45;
    text-align: start;
  }

  .head,
  .moves {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 8px;
  }

  .grade {
    padding: 0 7px;
    border-radius: 5px;
    background: var(--grade);
    color: var(--on-grade);
    font-size: 0.8125rem;
  }

  .cost {
    margin-left: auto;
    font-weight: 600;
  }

  .better {
    color: var(--green);
  }
</style>
