<!-- The things that are done to a club now and then. -->
<script lang="ts">
  import { getRules } from "../api/rules";
  import { addressOf } from "../app/addresses";
  import { RulesDraft } from "../rules/draft.svelte";
  import RulesName from "../rules/RulesName.svelte";
  import StartBar from "../rules/StartBar.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon, { type IconName } from "../ui/Icon.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import { hasWords, t } from "../words/words.svelte";
  import ClubRules from "./ClubRules.svelte";
  import NameDialog from "./NameDialog.svelte";
  import type { OpenClub } from "./open-club.svelte";

  interface Props {
    club: OpenClub;
    /** The season that is being shown. */
    season: string;
    /** A new season has begun. */
    onseason: () => void;
    onclose: () => void;
  }

  let { club, season, onseason, onclose }: Props = $props();

  type Step = "rename" | "rules" | "start-season" | "rename-season";

  const attempt = new Attempt();
  const view = $derived(club.view);
  const shown = $derived(view.seasons.find(({ id }) => id === season));
  let step = $state<Step | null>(null);

  function undoLabel(action: string): string {
    const key = `club.undo-${action}`;
    return hasWords(key) ? t(key) : t("club.undo-other");
  }
</script>

{#snippet item(name: Step, icon: IconName)}
  <button class="button" onclick={() => (step = name)}>
    <Icon name={icon} />{t(`club.do-${name}`)}
  </button>
{/snippet}

{#if step === "rename"}
  <NameDialog
    title={t("club.do-rename")}
    name={view.name}
    save={(name) => club.edit({ type: "rename", name })}
    {onclose}
  />
{:else if step === "start-season"}
  <NameDialog
    title={t("club.do-start-season")}
    line={t("club.start-season-line")}
    label={t("club.begin")}
    placeholder={t("club.season-number", { number: view.seasons.length + 1 })}
    save={(name) => club.edit({ type: "start-season", name }).then(onseason)}
    {onclose}
  />
{:else if step === "rename-season" && shown}
  <NameDialog
    title={t("club.do-rename-season")}
    name={shown.name}
    placeholder={t("club.season-number", { number: shown.number })}
    save={(name) => club.edit({ type: "rename-season", season, name })}
    {onclose}
  />
{:else if step === "rules"}
  <Dialog wide title={t("club.do-rules")} {onclose}>
    <Loaded load={async () => new RulesDraft(await getRules(view.rules.code))}>
      {#snippet children(draft)}
        <div class="stack">
          <p class="soft">{t("club.rules-line")}</p>
          <ClubRules {draft} />
          <StartBar
            {draft}
            label={t("club.save")}
            sharesRules={false}
            start={({ code }) => club.edit({ type: "rules", code }).then(onclose)}
          />
        </div>
      {/snippet}
    </Loaded>
  </Dialog>
{:else}
  <Dialog title={view.name} {onclose}>
    <div class="stack tight">
      <p class="soft"><RulesName rules={view.rules} /></p>
      {#if view.undo}
        {const { change, action } = $derived(view.undo)}
        <button
          class="button"
          data-once
          onclick={() => attempt.run(() => club.undo(change).then(onclose))}
        >
          <Icon name="undo" />{undoLabel(action)}
        </button>
        <Alert message={attempt.error} />
      {/if}
      {@render item("rules", "book")}
      {@render item("start-season", "sprout")}
      {#if shown}{@render item("rename-season", "pencil")}{/if}
      {@render item("rename", "pencil")}
      <a class="button" href={addressOf("/clubs")}><Icon name="friends" />{t("club.others")}</a>
    </div>
  </Dialog>
{/if}

<style>
  .button {
    justify-content: start;
    gap: 12px;
    text-align: start;
  }
</style>
