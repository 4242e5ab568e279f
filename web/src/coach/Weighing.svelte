<!-- Shows its content once a position is weighed, and until then the wait or the failure. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Schemas } from "../api/types";
  import Alert from "../ui/Alert.svelte";
  import { t } from "../words/words.svelte";
  import type { Latest } from "./latest.svelte";

  interface Props {
    asked: Latest<Schemas["WorthView"]>;
    retry: () => void;
    children: Snippet<[Schemas["WorthView"]]>;
  }

  let { asked, retry, children }: Props = $props();
</script>

{#if asked.value}
  {@render children(asked.value)}
{:else if asked.failure}
  <Alert message={asked.failure.message} />
  <button class="button" onclick={retry}>{t("app.retry")}</button>
{:else}
  <label class="field soft">{t("review.weighing")}<progress></progress></label>
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--indigo);
  }
</style>
