<script lang="ts">
  import Choice from "../ui/Choice.svelte";
  import Text from "../ui/Text.svelte";
  import { t } from "../words/words.svelte";

  let {
    label,
    levels,
    value = $bindable(),
  }: { label: string; levels: string[]; value: string } = $props();
</script>

<div class="stack tight">
  <Choice {label} values={levels} name={(level) => t(`level.${level}`)} bind:value />
  {#if value}<p class="soft"><Text text={t(`level.${value}-line`)} /></p>{/if}
</div>
