<!-- Has the coach review a few deals, one after another, and shows how far it has come. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { askReview } from "../api/coach";
  import type { Schemas } from "../api/types";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";

  let { deals, ondone }: { deals: Schemas["OwnDeal"][]; ondone: () => unknown } = $props();

  const attempt = new Attempt();
  let done = $state(0);
  let gettingReady = $state(false);
  let left = false;

  onDestroy(() => (left = true));

  async function reviewAll() {
    done = 0;
    for (const [place, subject] of deals.entries()) {
      for (let after = 0, finished = false; !finished;) {
        const review = await askReview(subject, after);
        if (left) return;
        [after, finished, gettingReady] = [review.done, review.finished, review.getting_ready];
        done = place + (finished ? 1 : review.done / Math.max(review.of, 1));
      }
    }
    await ondone();
  }
</script>

{#if attempt.busy}
  <label class="field">
    <span class="soft" role="status">
      {t(gettingReady ? "review.getting-ready" : "review.working")}
    </span>
    <progress max={deals.length} value={done}></progress>
  </label>
{:else if deals.length}
  <button class="button primary" onclick={() => attempt.run(reviewAll)}>
    {t("progress.review-latest", { count: deals.length })}
  </button>
{/if}
<Alert message={attempt.error} />

<style>
  progress {
    width: 100%;
    accent-color: var(--indigo);
  }
</style>
