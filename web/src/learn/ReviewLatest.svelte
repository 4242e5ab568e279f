<!-- Has the coach review a few deals, one after another. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { Schemas } from "../api/types";
  import { Reviewing } from "../coach/reviewing.svelte";
  import Working from "../coach/Working.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";

  interface Props {
    deals: Schemas["OwnDeal"][];
    label?: string;
    /** It is called after each deal. */
    oneach?: () => unknown;
    ondone?: () => unknown;
  }

  let { deals, label, oneach, ondone }: Props = $props();

  const attempt = new Attempt();
  const reviewing = new Reviewing();
  let place = $state(0);
  let among = $state(1);

  onDestroy(() => reviewing.stop());

  async function reviewAll() {
    among = deals.length;
    for (const [number, subject] of deals.entries()) {
      place = number;
      if (!(await reviewing.follow(subject, { afresh: true }))) return;
      await oneach?.();
    }
    await ondone?.();
  }
</script>

{#if attempt.busy}
  <Working review={reviewing.review} {place} {among} />
{:else if deals.length}
  <button class="button primary" onclick={() => attempt.run(reviewAll)}>
    {label ?? t("progress.review-latest", { count: deals.length })}
  </button>
{/if}
<Alert message={attempt.error || reviewing.trouble} />
