<script lang="ts">
  import Loaded from "../ui/Loaded.svelte";
  import AddPad from "./AddPad.svelte";
  import Join from "./Join.svelte";
  import { OpenClub } from "./open-club.svelte";
  import Profile from "./Profile.svelte";
  import Tabs from "./Tabs.svelte";

  let { arg }: { arg: string } = $props();

  const [id, part, ...rest] = $derived(arg.split("/"));
</script>

<Loaded wholePage load={() => OpenClub.load(id)}>
  {#snippet children(club)}
    {#if part === "person"}
      <Profile {club} person={rest[0]} firstSeason={rest[1]} />
    {:else if part === "add"}
      <AddPad {club} pad={rest[0]} />
    {:else if part === "join"}
      <Join {club} />
    {:else}
      <Tabs {club} firstTab={part} firstSeason={rest[0]} />
    {/if}
  {/snippet}
</Loaded>
