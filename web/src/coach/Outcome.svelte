<!-- What a review leads with: the result as play and luck, and the costliest moments. -->
<script lang="ts">
  import type { Review } from "../api/coach";
  import type { RulesInfo } from "../api/types";
  import Icon from "../ui/Icon.svelte";
  import { pointsText } from "../words/terms";
  import { say, t } from "../words/words.svelte";
  import Comment from "./Comment.svelte";
  import PlayAndLuck from "./PlayAndLuck.svelte";
  import { linkTo, type When } from "./steps";
  import { percentText, swingText } from "./terms";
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

  function chanceText({ win_before, win_after }: Review): string {
    const [before, after] = [win_before, win_after].map(percentText);
    return t(before === after ? "review.win-stayed" : "review.win-moved", { before, after });
  }
</script>

{#if review?.finished}
  {const moments = $derived(review.moments.map((place) => review.moves[place]))}
  {const rest = $derived(moments.reduce((left, { share }) => left - (share ?? 0), review.cost))}
  <p role="status">
    {resultText(review.margin)}
    {#if rules.deals !== 1}{chanceText(review)}{/if}
  </p>
  {#if review.result !== review.margin}
    <p class="soft">{t("review.by-the-game", { swing: swingText(review.result) })}</p>
  {/if}
  <PlayAndLuck cost={review.cost} luck={review.luck} {rules} />
  {#if moments.length}
    <h2>{t("review.moments")}</h2>
    <ol class="moments stack tight">
      {#each moments as verdict (linkTo(verdict))}
        <li>
          <button onclick={() => onchoose(verdict)}>
            <Comment {verdict} /><Icon name="forward" />
          </button>
        </li>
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
  h2 {
    margin-top: 4px;
    font-size: 1.05rem;
  }

  button,
  .clean {
    width: 100%;
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: #fffdf7;
  }

  button {
    --icon: 16px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px;
    padding-right: 2px;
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
