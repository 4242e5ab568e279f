<!-- How far the coach has come with one review, or with the one at `place` among several. -->
<script lang="ts">
  import type { Review } from "../api/coach";
  import { t } from "../words/words.svelte";

  interface Props {
    review: Review | null;
    place?: number;
    among?: number;
  }

  let { review, place = 0, among = 1 }: Props = $props();

  const share = $derived(review?.of ? review.done / review.of : 0);
</script>

<label class="field">
  <span>
    <span role="status">
      {t(review?.getting_ready ? "review.getting-ready" : "review.working")}
    </span>
    {#if review && among === 1}<span class="soft number">{t("review.progress", review)}</span>{/if}
  </span>
  <progress max={among} value={place + share}></progress>
</label>

<style>
  progress {
    width: 100%;
    height: 20px;
    accent-color: var(--indigo);
  }
</style>
