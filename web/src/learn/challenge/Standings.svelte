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
  import PasteLink from "./PasteLink.svelte";

  let { challenge }: { challenge: Challenge } = $props();

  const ON_SITE = import.meta.env.MODE === "site";
  const REFRESH_MS = 10_000;

  const attempt = new Attempt();

  onMount(() => {
    const timer = setInterval(() => {
      if (!document.hidden) getChallenge(challenge.id).then((now) => (challenge = now), asFailure);
    }, REFRESH_MS);
    return () => clearInterval(timer);
  });

  function take(opened: Challenge) {
    if (opened.id === challenge.id) challenge = opened;
  }

  function rename() {
    void attempt.run(async () => (challenge = await joinChallenge(challenge.id, settings.name)));
  }
</script>

{#snippet nameField()}
  {#if !challenge.name}<div onchange={rename}><NameField /></div>{/if}
  <Alert message={attempt.error} />
{/snippet}

{#snippet reply()}
  {#if challenge.reply}
    <section class="paper panel stack tight">
      <h2>{t("challenge.reply")}</h2>
      <p>
        {t(challenge.sender ? "challenge.reply-line" : "challenge.reply-line-friend", {
          name: challenge.sender,
        })}
      </p>
      {@render nameField()}
      <Share path="/c#{challenge.reply}" label={t("challenge.reply-label")} />
    </section>
  {/if}
{/snippet}

{#snippet invitation()}
  <p>{t(ON_SITE ? "challenge.invite-line-far" : "challenge.invite-line")}</p>
  {#if challenge.playing}
    <p role="status"><strong>{t("challenge.playing", { count: challenge.playing })}</strong></p>
  {/if}
  {#if !challenge.reply}{@render nameField()}{/if}
  <Share
    path={ON_SITE ? `/c#${challenge.link}` : `/c/${challenge.id}`}
    label={t("challenge.title")}
  />
{/snippet}

{#if challenge.results.length > 1}<Comparison {challenge} afterPlaces={reply} />{/if}

<section class="paper panel stack tight">
  {#if challenge.reply}
    <!-- Two links in view would be mixed up. -->
    <details>
      <summary>{t("challenge.invite-more")}</summary>
      <div class="stack tight">{@render invitation()}</div>
    </details>
  {:else}
    <h2>{t("challenge.invite")}</h2>
    {@render invitation()}
  {/if}
</section>

{#if ON_SITE && !challenge.reply}<PasteLink onopen={take} />{/if}

{#if challenge.table}
  <a class="button" href={addressOf(`/t/${challenge.table}`)}>{t("challenge.to-table")}</a>
{/if}
