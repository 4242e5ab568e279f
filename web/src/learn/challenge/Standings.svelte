<!-- For someone who has played the deal: everyone's results, and the link for more friends. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { getChallenge, joinChallenge, type Challenge } from "../../api/challenges";
  import { asFailure, type Failure } from "../../api/transport";
  import { addressOf } from "../../app/addresses";
  import { settings } from "../../app/settings.svelte";
  import NameField from "../../friends/NameField.svelte";
  import Alert from "../../ui/Alert.svelte";
  import Share from "../../ui/Share.svelte";
  import { t } from "../../words/words.svelte";
  import Comparison from "./Comparison.svelte";
  import PasteLink from "./PasteLink.svelte";

  let { challenge }: { challenge: Challenge } = $props();

  const ON_SITE = import.meta.env.MODE === "site";
  const REFRESH_MS = 10_000;

  const TYPING_MS = 400;

  let typing = $state<ReturnType<typeof setTimeout>>();
  let failure = $state.raw<Failure>();
  const asksName = untrack(() => !challenge.name);

  onMount(() => {
    const timer = setInterval(() => {
      if (!document.hidden) getChallenge(challenge.id).then((now) => (challenge = now), asFailure);
    }, REFRESH_MS);
    return () => clearInterval(timer);
  });

  function take(opened: Challenge) {
    if (opened.id === challenge.id) challenge = opened;
  }

  // The name is in the link, so the link cannot be taken until it has caught up.
  function rename() {
    clearTimeout(typing);
    const timer = (typing = setTimeout(async () => {
      const answer = await joinChallenge(challenge.id, settings.name).catch(asFailure);
      if (typing !== timer) return;
      if (!(answer instanceof Error)) challenge = answer;
      [typing, failure] = [undefined, answer instanceof Error ? answer : undefined];
    }, TYPING_MS));
  }
</script>

{#snippet nameField()}
  {#if asksName}<div oninput={rename}><NameField /></div>{/if}
  <Alert message={failure?.message ?? ""} />
{/snippet}

{#snippet share(path: string, label: string)}
  <div inert={typing !== undefined} style:opacity={typing === undefined ? 1 : 0.5}>
    <Share {path} {label} />
  </div>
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
      {@render share(`/c#${challenge.reply}`, t("challenge.reply-label"))}
    </section>
  {/if}
{/snippet}

{#snippet invitation()}
  <p>{t(ON_SITE ? "challenge.invite-line-far" : "challenge.invite-line")}</p>
  {#if challenge.playing}
    <p role="status"><strong>{t("challenge.playing", { count: challenge.playing })}</strong></p>
  {/if}
  {#if !challenge.reply}{@render nameField()}{/if}
  {@render share(ON_SITE ? `/c#${challenge.link}` : `/c/${challenge.id}`, t("challenge.title"))}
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
