<!-- The tally of this pad and those that "Play again" led to it from. -->
<script lang="ts">
  import { getEvening, type Pad } from "../api/pads";
  import { Loading } from "../ui/loading.svelte";
  import { t } from "../words/words.svelte";
  import Tally from "./Tally.svelte";

  let { pad }: { pad: Pad } = $props();

  const loading = new Loading(() => getEvening(pad.id));
  const evening = $derived(loading.value);
</script>

{#if evening?.games}
  <Tally
    title={t("evening.after", { count: evening.games })}
    rows={evening.tally}
    rules={pad.rules}
  />
{/if}
