<!-- Has the coach review a few deals, one after another. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { Schemas } from "../api/types";
  import { Reviewing } from "../coach/reviewing.svelte";
  import Working from "../coach/Working.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";

  let { deals, ondone }: { deals: Schemas["OwnDeal"][]; ondone: () => unknown } = $props();

  const attempt = new Attempt();
  const reviewing = new Reviewing();
  let place = $state(0);

  onDestroy(() => reviewing.stop());

  async function reviewAll() {
    for (const [number, subject] of deals.entries()) {
      place = number;
      if (!(await reviewing.follow(subject))) return;
    }
    await ondone();
  }
</script>

{#if attempt.busy}
  <Working review={reviewing.review} {place} among={deals.length} />
{:else if deals.length}
  <button class="button primary" onclick={() => attempt.run(reviewAll)}>
    {t("progress.review-latest", { count: deals.length })}
  </button>
{/if}
<Alert message={attempt.error || reviewing.trouble} />
