<!-- One's rating, once there is one. The game's end does without it if it cannot be had. -->
<script lang="ts">
  import { getRating } from "../../api/progress";
  import { addressOf } from "../../app/addresses";
  import { Loading } from "../../ui/loading.svelte";
  import { t } from "../../words/words.svelte";

  const loading = new Loading(getRating);
  const rating = $derived(loading.value?.rating);
</script>

{#if rating}
  <p>
    <a href={addressOf("/statistics")}>
      {t("rating.now", { rating: rating.value, amount: rating.uncertainty })}
    </a>
  </p>
{/if}

<style>
  p {
    font-size: 0.875rem;
  }

  a {
    color: inherit;
  }
</style>
