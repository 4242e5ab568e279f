<script lang="ts">
  import OpenTable from "./OpenTable.svelte";
  import WithoutServer from "./WithoutServer.svelte";

  let { arg }: { arg: string } = $props();
</script>

{#if import.meta.env.MODE === "site"}
  <WithoutServer linkedCode={arg} />
{:else}
  <OpenTable {arg} />
{/if}
