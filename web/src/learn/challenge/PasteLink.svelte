<!-- A link opens in the browser, so this is how one reaches the app on the Home Screen. -->
<script lang="ts">
  import { openChallengeLink, type Challenge } from "../../api/challenges";
  import { goAfter } from "../../app/router.svelte";
  import Alert from "../../ui/Alert.svelte";
  import { Attempt } from "../../ui/attempt.svelte";
  import { t } from "../../words/words.svelte";

  let { onopen }: { onopen?: (challenge: Challenge) => void } = $props();

  const attempt = new Attempt();
  let text = $state("");

  function open(event: SubmitEvent) {
    event.preventDefault();
    void attempt.run(() =>
      goAfter(async () => {
        const challenge = await openChallengeLink(text);
        text = "";
        onopen?.(challenge);
        return `/c/${challenge.id}`;
      }),
    );
  }
</script>

<form class="paper panel stack tight" onsubmit={open}>
  <h2>{t("challenge.paste-title")}</h2>
  <p>{t("challenge.paste-line")}</p>
  <div class="row">
    <input
      class="input"
      required
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-label={t("challenge.paste-label")}
      bind:value={text}
    />
    <button class="button">{t("challenge.paste")}</button>
  </div>
  <Alert message={attempt.error} />
</form>

<style>
  input {
    flex: 1;
    width: 0;
  }
</style>
