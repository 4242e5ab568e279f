<script lang="ts">
  import { getTable } from "../api/tables";
  import Loaded from "../ui/Loaded.svelte";
  import AtTable from "./AtTable.svelte";
  import { Sitting } from "./sitting.svelte";

  let { arg: id }: { arg: string } = $props();
</script>

<Loaded wholePage load={async () => new Sitting(await getTable(id))}>
  {#snippet children(sitting)}<AtTable {sitting} />{/snippet}
</Loaded>
