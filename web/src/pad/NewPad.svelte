<script lang="ts">
  import { createPad } from "../api/pads";
  import type { RulesInfo } from "../api/types";
  import { addressOf } from "../app/addresses";
  import { goAfter } from "../app/router.svelte";
  import Door from "../home/Door.svelte";
  import { draftLoader, rememberRules } from "../rules/open-draft";
  import PlayersChoice from "../rules/PlayersChoice.svelte";
  import RulesChooser from "../rules/RulesChooser.svelte";
  import StartBar from "../rules/StartBar.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Page from "../ui/Page.svelte";
  import { t } from "../words/words.svelte";
  import NameFields from "./NameFields.svelte";
  import { filledIn, rememberedNames, rememberNames } from "./names";

  let { arg }: { arg: string } = $props();

  let names = $state(rememberedNames());

  const load = draftLoader("pad", () => arg);

  const start = (rules: RulesInfo) => goAfter(() => create(rules), { replace: true });

  async function create(rules: RulesInfo) {
    const pad = await createPad(rules.code, filledIn(names, rules.options.players));
    rememberNames(names);
    rememberRules("pad", rules.code);
    return `/p/${pad.id}`;
  }
</script>

<Page title={t("pad.title")}>
  <Loaded {load}>
    {#snippet children(draft)}
      <div class="paper panel stack">
        <PlayersChoice {draft} forGroup />
        <NameFields bind:names options={draft.options} />
        <details>
          <summary>{t("chooser.change")}</summary>
          <div class="stack"><RulesChooser {draft} fixedPlayers /></div>
        </details>
      </div>
      <Door href="/clubs" icon="friends" title={t("club.door")} line={t("club.door-line")} />
      <p><a href={addressOf("/import")}>{t("pad.import-link")}</a></p>
      <StartBar {draft} label={t("pad.start")} {start} />
    {/snippet}
  </Loaded>
</Page>
