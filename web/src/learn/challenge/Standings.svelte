<!-- For someone who has played the deal: everyone's results, and the link for more friends. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { getChallenge, joinChallenge, type Challenge } from "../../api/challenges";
  import { asFailure } from "../../api/transport";
  import { addressOf } from "../../app/addresses";
  import { settings } from "../../app/settings.svelte";
  import NameField from "../../friends/NameField.svelte";
  import Alert from "../../ui/Alert.svelte";
  import { Attempt } from "../../ui/attempt.svelte";
  import Share from "../../ui/Share.svelte";
  import { t } from "../../words/words.svelte";
  import Comparison from "./Comparison.svelte";

  let { challenge }: { challenge: Challenge } = $props();

  const REFRESH_MS = 10_000;

  const attempt = new Attempt();

  onMount(() => {
    const timer = setInterval(() => {
      if (!document.hidden) getChallenge(challenge.id).then((now) => (challenge = now), asFailure);
    }, REFRESH_MS);
    return () => clearInterval(timer);
  });

  function rename() {
    void attempt.run(async () => (challenge = await joinChallenge(challenge.id, settings.name)));
  }
</script>

{#if challenge.results.length > 1}<Comparison {challenge} />{/if}

<section class="paper panel stack tight">
  <h2>{t("challenge.invite")}</h2>
  <p>{t("challenge.invite-line")}</p>
  {#if challenge.playing}
    <p role="status"><strong>{t("challenge.playing", { count: challenge.playing })}</strong></p>
  {/if}
  {#if !challenge.name}<div onchange={rename}><NameField /></div>{/if}
  <Alert message={attempt.error} />
  <Share path="/c/{challenge.id}" label={t("challenge.title")} />
</section>

<a class="button" href={addressOf(`/t/${challenge.table}`)}>{t("challenge.to-table")}</a>
