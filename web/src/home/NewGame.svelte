<!-- Rules and opponents for a game against the computer. A shared rules link opens here. -->
<script lang="ts">
  import { getServer } from "../api/site";
  import type { RulesInfo } from "../api/types";
  import { addressOf } from "../app/addresses";
  import { draftLoader, rememberRules } from "../rules/open-draft";
  import RulesChooser from "../rules/RulesChooser.svelte";
  import RulesName from "../rules/RulesName.svelte";
  import StartBar from "../rules/StartBar.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Page from "../ui/Page.svelte";
  import { t } from "../words/words.svelte";
  import { dealGame } from "./deal";
  import Opponents from "./Opponents.svelte";

  let { arg }: { arg: string } = $props();

  const loadDraft = draftLoader("game", () => arg);

  async function load() {
    const [draft, server] = await Promise.all([loadDraft(), getServer()]);
    return { draft, levels: server.levels };
  }

  function start(rules: RulesInfo) {
    rememberRules("game", rules.code);
    return dealGame(rules.code);
  }
</script>

<Page wide title={t("home.new-game")}>
  <Loaded {load}>
    {#snippet children({ draft, levels })}
      {#if arg}
        <div class="stack tight">
          <strong><RulesName rules={draft.rules} /></strong>
          <div class="row">
            <a class="button small" href={addressOf(`/friends/${draft.rules.code}`)}>
              {t("home.friends")}
            </a>
            <a class="button small" href={addressOf(`/pad/${draft.rules.code}`)}>{t("pad.door")}</a>
          </div>
        </div>
      {/if}
      <!-- The opponents come first, since on a phone the rules run to three screens. -->
      <div class="choices">
        <div class="paper panel stack">
          <Opponents players={draft.options.players} teams={draft.options.teams} {levels} />
        </div>
        <div class="paper panel stack"><RulesChooser {draft} /></div>
      </div>
      <StartBar {draft} label={t("home.deal")} {start} />
    {/snippet}
  </Loaded>
</Page>

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 16px;
  }

  @media (min-width: 1000px) {
    .choices {
      grid-template-columns: 360px minmax(0, 1fr);
    }
  }
</style>
