<!-- Stands where something that is kept up to date has yet to load, or has failed to. -->
<script lang="ts">
  import type { Loading } from "../ui/loading.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { t } from "../words/words.svelte";

  let { loading }: { loading: Loading<unknown> } = $props();

  const failure = $derived(loading.failure);
</script>

{#if failure && !(loading.loaded && failure.unreachable)}
  <Trouble message={failure.message} retry={failure.retryable ? loading.reload : undefined} />
{:else if !loading.loaded}
  <p class="soft" role="status">{t("club.counting")}</p>
{/if}
