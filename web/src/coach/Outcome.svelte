<!-- What a review leads with: the result as play and luck, and the costliest moments. -->
<script lang="ts">
  import type { Review } from "../api/coach";
  import type { RulesInfo } from "../api/types";
  import { pointsText } from "../words/terms";
  import { say, t } from "../words/words.svelte";
  import Comment from "./Comment.svelte";
  import { linkTo, type When } from "./steps";
  import { swingText } from "./terms";
  import Working from "./Working.svelte";

  interface Props {
    review: Review | null;
    rules: RulesInfo;
    points: number;
    onchoose: (when: When) => void;
  }

  let { review, rules, points, onchoose }: Props = $props();

  function resultText(result: number): string {
    const side = result > 0 ? "worse" : result < 0 ? "better" : "level";
    const gap = Math.abs(result).toFixed(1);
    return t(`review.result-${side}`, { points: pointsText(rules, points), gap });
  }
</script>

{#if review?.finished}
  {const scale = $derived(Math.max(rules.pot / 4, review.cost, Math.abs(review.luck)))}
  {const moments = $derived(review.moments.map((place) => review.moves[place]))}
  {const rest = $derived(moments.reduce((left, { share }) => left - (share ?? 0), review.cost))}
  <p role="status">{resultText(review.result)}</p>
  <dl>
    {#each [["play", review.cost], ["luck", review.luck]] as const as [name, swing] (name)}
      <dt>{t(`review.${name}`)}</dt>
      <dd>
        <span class="track">
          <span class={{ lost: swing > 0 }} style:width="{(50 * Math.abs(swing)) / scale}%"></span>
        </span>
        <b class="number">{swingText(swing)}</b>
      </dd>
    {/each}
  </dl>
  {#if moments.length}
    <h2>{t("review.moments")}</h2>
    <ol class="moments stack tight">
      {#each moments as verdict (linkTo(verdict))}
        <li><button onclick={() => onchoose(verdict)}><Comment {verdict} /></button></li>
      {/each}
    </ol>
    {#if rest > 0.05}
      <p class="rest">{t("review.the-rest")}<b class="number">{swingText(rest)}</b></p>
    {/if}
  {:else if review.moon?.chosen === review.moon?.best}
    <p class="clean">{t("review.no-errors")}</p>
  {/if}
  {#if review.moon}
    <h2>{t("review.moon")}</h2>
    <p><b>{t(`review.chose-${review.moon.chosen}`)}</b></p>
    <p>{say(review.moon.why)}</p>
  {/if}
{:else}
  <Working {review} />
{/if}

<style>
  dl,
  dd {
    display: grid;
    align-items: center;
    gap: 2px 10px;
  }

  dl {
    grid-template-columns: auto 1fr;
  }

  dt {
    font-weight: 600;
  }

  dd {
    grid-template-columns: 1fr 6.8em;
    text-align: end;
  }

  .track {
    position: relative;
    height: 14px;
    border-radius: 3px;
    background: linear-gradient(var(--ink-soft) 0 0) center / 1px 100% no-repeat var(--paper-deep);
  }

  .track span {
    position: absolute;
    inset: 2px auto 2px 50%;
    background: var(--green);
  }

  .track .lost {
    inset: 2px 50% 2px auto;
    background: var(--vermilion);
  }

  h2 {
    margin-top: 4px;
    font-size: 1.05rem;
  }

  button,
  .clean {
    display: block;
    width: 100%;
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: #fffdf7;
  }

  button:hover {
    border-color: var(--indigo);
  }

  .rest {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    padding: 0 11px;
    font-size: 0.875rem;
  }

  .clean {
    border-left: 5px solid var(--green);
  }
</style>
