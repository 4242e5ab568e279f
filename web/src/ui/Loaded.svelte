<!-- Shows its content once `load` has answered, or why it could not. -->
<script lang="ts" generics="T">
  import type { Snippet } from "svelte";
  import { t } from "../words/words.svelte";
  import { Loading } from "./loading.svelte";
  import Trouble from "./Trouble.svelte";

  interface Props {
    load: () => Promise<T>;
    /** No page surrounds it. */
    wholePage?: boolean;
    /** It is shown until there is an answer. */
    meanwhile?: Snippet;
    children: Snippet<[T]>;
  }

  let { load, wholePage = false, meanwhile, children }: Props = $props();

  const loading = new Loading(() => load());

  // Until a page has its bar, the tab would keep the title that is in both languages.
  $effect(() => {
    if (wholePage && !meanwhile && !loading.loaded) document.title = t("app.title");
  });
</script>

{#if loading.loaded}
  {@render children(loading.value as T)}
{:else if loading.failure}
  {const failure = $derived(loading.failure)}
  {const retry = $derived(failure.retryable ? loading.reload : undefined)}
  {#if wholePage}
    <main><Trouble message={failure.message} {retry} /></main>
  {:else}
    <Trouble message={failure.message} {retry} />
  {/if}
{:else}
  {@render meanwhile?.()}
{/if}

<style>
  main {
    max-width: 480px;
    margin: 20vh auto 0;
    padding: 12px;
  }
</style>
