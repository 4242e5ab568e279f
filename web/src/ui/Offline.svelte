<!-- Says that the connection is lost, unless it heals before anyone would notice. -->
<script lang="ts">
  import { t } from "../words/words.svelte";

  let { connected }: { connected: boolean } = $props();

  let shown = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (shown = !connected), connected ? 0 : 700);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if shown}<p>{t("app.reconnecting")}</p>{/if}
</div>

<style>
  p {
    position: fixed;
    inset: 48px 0 auto;
    z-index: 50;
    padding: 4px 8px;
    background: var(--ochre);
    color: var(--ink);
    font-size: 0.8125rem;
    font-weight: 600;
    text-align: center;
    pointer-events: none;
  }
</style>
