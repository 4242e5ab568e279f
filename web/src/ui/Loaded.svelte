<!-- Shows its content once `load` has answered, or why it could not. -->
<script lang="ts" generics="T">
  import type { Snippet } from "svelte";
  import { untrack } from "svelte";
  import { asFailure } from "../api/transport";
  import Trouble from "./Trouble.svelte";

  let { load, children }: { load: () => Promise<T>; children: Snippet<[T]> } = $props();

  // Untracked, so that a change of language does not load it again and lose what was typed.
  let answer = $state.raw(untrack(() => load()));
</script>

{#await answer then value}
  {@render children(value)}
{:catch error}
  {const failure = $derived(asFailure(error))}
  <Trouble
    message={failure.message}
    retry={failure.passing ? () => (answer = load()) : undefined}
  />
{/await}
