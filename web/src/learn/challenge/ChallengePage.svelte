<script lang="ts">
  import { getChallenge } from "../../api/challenges";
  import Loaded from "../../ui/Loaded.svelte";
  import Page from "../../ui/Page.svelte";
  import { t } from "../../words/words.svelte";
  import Invitation from "./Invitation.svelte";
  import Standings from "./Standings.svelte";

  let { arg: id }: { arg: string } = $props();
</script>

<Page title={t("challenge.title")}>
  <Loaded load={() => getChallenge(id)}>
    {#snippet children(challenge)}
      {#if challenge.results.length}<Standings {challenge} />{:else}<Invitation {challenge} />{/if}
    {/snippet}
  </Loaded>
</Page>
