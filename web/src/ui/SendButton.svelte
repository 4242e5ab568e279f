<!-- Opens a phone's share sheet. Elsewhere it is left out. -->
<script lang="ts">
  import Icon from "./Icon.svelte";

  let { shared, label }: { shared: { text?: string; url?: string }; label: string } = $props();

  const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;

  function send() {
    // Closing the sheet counts as a failure, and the text is there to copy in any case.
    navigator.share(shared).catch(() => undefined);
  }
</script>

{#if hasShareSheet}
  <button type="button" class="button primary" onclick={send}><Icon name="link" />{label}</button>
{/if}
