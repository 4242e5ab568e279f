<!-- All that a friend is told before playing: who asks, the rules and the opponents. -->
<script lang="ts">
  import { joinChallenge, type Challenge } from "../../api/challenges";
  import { addressOf } from "../../app/addresses";
  import { goAfter } from "../../app/router.svelte";
  import { settings } from "../../app/settings.svelte";
  import NameField from "../../friends/NameField.svelte";
  import RulesName from "../../rules/RulesName.svelte";
  import Alert from "../../ui/Alert.svelte";
  import { Attempt } from "../../ui/attempt.svelte";
  import { listed, t } from "../../words/words.svelte";
  import Backs from "./Backs.svelte";

  let { challenge }: { challenge: Challenge } = $props();

  const attempt = new Attempt();
  const levels = $derived([...new Set(challenge.levels)].map((level) => t(`level.${level}`)));

  function accept(event: SubmitEvent) {
    event.preventDefault();
    void attempt.run(() =>
      goAfter(async () => `/t/${(await joinChallenge(challenge.id, settings.name)).table}`),
    );
  }
</script>

<form class="paper panel stack" onsubmit={accept}>
  <Backs />
  <h2>
    {t(challenge.sender ? "challenge.from" : "challenge.from-friend", { name: challenge.sender })}
  </h2>
  <p>{t("challenge.how")}</p>
  {#if challenge.partners.length}
    <p>{t("challenge.with-partner", { count: challenge.partners.length })}</p>
  {/if}
  {#if challenge.finished.length}
    <p><strong>{t("challenge.finished", { count: challenge.finished.length })}</strong></p>
  {/if}
  <p class="soft">
    <a href={addressOf(`/rules/${challenge.rules.code}`)}><RulesName rules={challenge.rules} /></a>
    <br />
    {t("home.against", { levels: listed(levels) })}
  </p>
  {#if !challenge.table}<NameField />{/if}
  <button class="button primary large">
    {t(challenge.table ? "challenge.carry-on" : "challenge.accept")}
  </button>
  <Alert message={attempt.error} />
  <a class="soft" href={addressOf("/learn")}>{t("lesson.door")}</a>
</form>

<style>
  form {
    gap: 12px;
    width: min(100%, 460px);
    margin: 0 auto;
  }

  h2,
  form > a {
    text-align: center;
  }

  @media (max-height: 460px) {
    form {
      gap: 4px;
      width: 100%;
      padding-block: 8px;
    }

    br {
      display: none;
    }
  }
</style>
