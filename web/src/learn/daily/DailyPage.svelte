<!-- One day's deal: today's, which changes at midnight, or the one that the address names. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { getDaily } from "../../api/daily";
  import Loaded from "../../ui/Loaded.svelte";
  import Page from "../../ui/Page.svelte";
  import { isoDate } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import OpenDay from "./OpenDay.svelte";

  let { arg }: { arg: string } = $props();

  let today = $state(isoDate());

  // A timer set for midnight would miss a phone's sleep, and a change of its time zone.
  onMount(() => {
    const timer = setInterval(() => (today = isoDate()), 1000);
    return () => clearInterval(timer);
  });
</script>

<Page title={t("home.daily")}>
  {#key `${arg} ${today}`}
    <Loaded load={() => getDaily(arg || today, today)}>
      {#snippet children(daily)}<OpenDay {daily} {today} />{/snippet}
    </Loaded>
  {/key}
</Page>
