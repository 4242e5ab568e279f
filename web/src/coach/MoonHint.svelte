<!-- The coach's advice to a shooter who is choosing how the moon is scored. -->
<script lang="ts">
  import type { Table } from "../api/types";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";
  import { Hinting } from "./hinting.svelte";

  let { table }: { table: Table } = $props();

  const hinting = new Hinting(() => table);
</script>

{#if hinting.offered}
  <button class="button small" onclick={() => hinting.ask()}>
    <Icon name="bulb" />{t("review.hint")}
  </button>
  <p role="status" class={{ unseen: !hinting.advice }}>{hinting.advice?.text}</p>
{/if}

<style>
  p {
    flex-basis: 100%;
    font-size: 0.875rem;
  }
</style>
