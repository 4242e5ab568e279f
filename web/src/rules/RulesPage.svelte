<script lang="ts">
  import { getPresets, getRulebook } from "../api/rules";
  import { settings } from "../app/settings.svelte";
  import { takeOver } from "../app/takeover";
  import { Loading } from "../ui/loading.svelte";
  import Page from "../ui/Page.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { t } from "../words/words.svelte";
  import RulesScreen from "./RulesScreen.svelte";

  let { arg }: { arg: string } = $props();

  const loading = new Loading(() =>
    Promise.all([getRulebook(arg || settings.rulesCode), getPresets()]),
  );

  // After a failure, the prerendered rules are worth more to their reader than an error.
  $effect(() => {
    if (loading.loaded) takeOver();
  });
</script>

{#if loading.value}
  <RulesScreen book={loading.value[0]} presets={loading.value[1].map(({ preset }) => preset)} />
{:else}
  <Page title={t("search.rules-heading")}>
    {#if loading.failure}
      {const { message, retryable } = $derived(loading.failure)}
      <Trouble {message} retry={retryable ? loading.reload : undefined} />
    {/if}
  </Page>
{/if}
