<script lang="ts">
  import { openDaily, type Daily } from "../../api/daily";
  import { asFailure } from "../../api/transport";
  import { addressOf } from "../../app/addresses";
  import { goAfter } from "../../app/router.svelte";
  import { settings } from "../../app/settings.svelte";
  import RulesName from "../../rules/RulesName.svelte";
  import Alert from "../../ui/Alert.svelte";
  import { Attempt } from "../../ui/attempt.svelte";
  import { t } from "../../words/words.svelte";
  import Backs from "../challenge/Backs.svelte";
  import { isNewcomer } from "../lesson/progress.svelte";
  import { masterHasPlayed } from "./master";

  let { daily }: { daily: Daily } = $props();

  const attempt = new Attempt();

  async function sitDown() {
    const { date } = daily;
    const table = await openDaily(date, settings.name);
    masterHasPlayed(date).catch(asFailure); // The result's page asks again.
    return `/t/${table.id}`;
  }
</script>

<section class="paper panel stack tight">
  <Backs />
  <p>{t("daily.how")}</p>
  <p class="soft">
    <a href={addressOf(`/rules/${daily.rules.code}`)}><RulesName rules={daily.rules} /></a>
    <br />
    {t("home.against", { levels: t(`level.${daily.opponents}`) })}
  </p>
  <button class="button primary large" onclick={() => attempt.run(() => goAfter(sitDown))}>
    {t(daily.table ? "challenge.carry-on" : "daily.play")}
  </button>
  <Alert message={attempt.error} />
  <p class="soft">{t(daily.counts ? "daily.help" : "daily.late")}</p>
  {#if isNewcomer()}<a class="soft lesson" href={addressOf("/learn")}>{t("lesson.door")}</a>{/if}
</section>

<style>
  .lesson {
    text-align: center;
  }
</style>
