<!-- Shows its content once `load` has answered, or why it could not. -->
<script lang="ts" generics="T">
  import { untrack, type Snippet } from "svelte";
  import { asFailure } from "../api/transport";
  import Trouble from "./Trouble.svelte";

  interface Props {
    load: () => Promise<T>;
    /** No page surrounds it. */
    wholePage?: boolean;
    children: Snippet<[T]>;
  }

  let { load, wholePage = false, children }: Props = $props();

  // Untracked, so that a change of language does not load it again and lose what was typed.
  let answer = $state.raw(untrack(() => load()));
</script>

{#await answer then value}
  {@render children(value)}
{:catch error}
  {const failure = $derived(asFailure(error))}
  {const retry = $derived(failure.passing ? () => (answer = load()) : undefined)}
  {#if wholePage}
    <main><Trouble message={failure.message} {retry} /></main>
  {:else}
    <Trouble message={failure.message} {retry} />
  {/if}
{/await}

<style>
  main {
    max-width: 480px;
    margin: 20vh auto 0;
    padding: 12px;
  }
</style>
