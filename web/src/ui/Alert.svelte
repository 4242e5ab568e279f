<script lang="ts">
  import Text from "./Text.svelte";

  let { message }: { message: string } = $props();
</script>

{#if message}<p class="alert" role="alert"><Text text={message} /></p>{/if}
