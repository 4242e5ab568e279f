<!-- A challenge that is here by its id, or one that arrives whole after the # of its link. -->
<script lang="ts">
  import { getChallenge, openChallengeLink } from "../../api/challenges";
  import Loaded from "../../ui/Loaded.svelte";
  import Page from "../../ui/Page.svelte";
  import { t } from "../../words/words.svelte";
  import OpenChallenge from "./OpenChallenge.svelte";
  import PasteLink from "./PasteLink.svelte";

  let { arg: id }: { arg: string } = $props();

  // The address keeps the link, so that a chat app's "open in browser" carries it along.
  let hash = $state(location.hash);
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

<Page title={t("challenge.title")}>
  {#if id || hash}
    {#key hash}
      <Loaded load={() => (id ? getChallenge(id) : openChallengeLink(hash))}>
        {#snippet children(challenge)}<OpenChallenge {challenge} />{/snippet}
      </Loaded>
    {/key}
  {:else}
    <PasteLink />
  {/if}
</Page>
