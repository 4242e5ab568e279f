<!-- The opponents that one's rating suggests. Choosing goes on without it, so it may come late. -->
<script lang="ts">
  import { getRating } from "../api/progress";
  import { settings } from "../app/settings.svelte";
  import { Loading } from "../ui/loading.svelte";
  import { t } from "../words/words.svelte";

  let { chosen }: { chosen: string } = $props();

  const loading = new Loading(getRating);
  const rating = $derived(loading.value?.rating);
</script>

{#if rating}
  {const level = $derived(t(`level.${rating.next_opponents}`))}
  <div>
    <p>{t("rating.suggested", { rating: rating.value, level })}</p>
    <button
      class="button small"
      disabled={chosen === rating.next_opponents}
      onclick={() => (settings.levels = [rating.next_opponents])}
    >
      {t("rating.choose", { level })}
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 0.875rem;
  }

  button {
    flex: none;
  }
</style>
