<script lang="ts">
  import Loaded from "../ui/Loaded.svelte";
  import { Keeping } from "./keeping.svelte";
  import OpenPad from "./OpenPad.svelte";

  let { arg: id }: { arg: string } = $props();
</script>

<Loaded wholePage load={() => Keeping.open(id)}>
  {#snippet children(keeping)}<OpenPad {keeping} />{/snippet}
</Loaded>
