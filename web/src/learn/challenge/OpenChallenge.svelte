<script lang="ts">
  import { claimChallenge, type Challenge } from "../../api/challenges";
  import Alert from "../../ui/Alert.svelte";
  import { Attempt } from "../../ui/attempt.svelte";
  import { t } from "../../words/words.svelte";
  import Invitation from "./Invitation.svelte";
  import Standings from "./Standings.svelte";

  let { challenge }: { challenge: Challenge } = $props();

  const attempt = new Attempt();

  async function claim() {
    challenge = await claimChallenge(challenge.id);
  }
</script>

{#if challenge.results.length}
  <Standings {challenge} />
{:else}
  <!-- A friend's result often opens in a chat app's own browser, which has none of one's data. -->
  {#if challenge.may_claim && challenge.finished.length}
    <section class="paper panel stack tight">
      <p>{t("challenge.claim-line")}</p>
      <button class="button" onclick={() => attempt.run(claim)}>{t("challenge.claim")}</button>
      <Alert message={attempt.error} />
    </section>
  {/if}
  <Invitation {challenge} />
{/if}

<style>
  section {
    width: min(100%, 460px);
    margin: 0 auto;
  }
</style>
