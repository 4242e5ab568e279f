<script lang="ts">
  import { getRules } from "../api/rules";
  import { addressOf } from "../app/addresses";
  import { settings } from "../app/settings.svelte";
  import { dealGame } from "../home/deal";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Page from "../ui/Page.svelte";
  import { t } from "../words/words.svelte";
  import { rememberRules } from "./open-draft";
  import Rulebook from "./Rulebook.svelte";
  import RulesName from "./RulesName.svelte";

  let { arg }: { arg: string } = $props();

  const code = $derived(arg || settings.rulesCode);
  const attempt = new Attempt();

  function play(shown: string) {
    rememberRules("game", shown);
    return dealGame(shown);
  }
</script>

<Page title={t("app.rules")}>
  <Loaded load={() => getRules(code)}>
    {#snippet children(rules)}
      <div class="row">
        <strong><RulesName {rules} /></strong>
        <a class="button small" href={addressOf(`/r/${rules.code}`)}>{t("chooser.change")}</a>
        <button class="button small primary" onclick={() => attempt.run(() => play(rules.code))}>
          {t("chooser.play-these")}
        </button>
      </div>
      <Alert message={attempt.error} />
      <div class="paper panel"><Rulebook code={rules.code} atTable={false} /></div>
    {/snippet}
  </Loaded>
</Page>

<style>
  strong {
    margin-right: auto;
    font-family: var(--serif);
    font-size: 1.25rem;
  }
</style>
