<!-- Says that the connection is lost, unless it heals before anyone would notice. -->
<script lang="ts">
  import { t } from "../words/words.svelte";

  interface Props {
    connected: boolean;
    /** It moves a scrolling page down, where it would otherwise lie over the top of the screen. */
    inFlow?: boolean;
  }

  let { connected, inFlow = false }: Props = $props();

  let shown = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (shown = !connected), connected ? 0 : 700);
    return () => clearTimeout(timer);
  });
</script>

<div role="status" class={{ inFlow, shown }}>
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

  /* An empty status must stay in the page to be announced, but leave no gap. */
  .inFlow {
    position: absolute;
  }

  .inFlow.shown {
    position: sticky;
    top: 0;
    z-index: 50;
    margin-bottom: -8px;
  }

  .inFlow p {
    position: static;
    border-radius: 8px;
  }
</style>
