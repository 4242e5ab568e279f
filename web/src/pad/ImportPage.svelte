<!-- A sheet that was kept elsewhere: totalled here, and carried on if wished. -->
<script lang="ts">
  import { tick } from "svelte";
  import { getRules } from "../api/rules";
  import { asFailure } from "../api/transport";
  import { goAfter } from "../app/router.svelte";
  import { DEFAULT_RULES } from "../app/settings.svelte";
  import { RulesDraft } from "../rules/draft.svelte";
  import RulesChooser from "../rules/RulesChooser.svelte";
  import RulesName from "../rules/RulesName.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Choice from "../ui/Choice.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import Page from "../ui/Page.svelte";
  import { say, t } from "../words/words.svelte";
  import { Importing } from "./importing.svelte";
  import { lineOf } from "./lines";
  import Rows from "./Rows.svelte";

  const SETTINGS = {
    cells: ["points", "totals"],
    penalties: ["plus", "minus"],
    "first-column": ["labels", "player"],
    "last-row": ["deal", "totals"],
  };

  const importing = new Importing();
  const attempt = new Attempt();
  const { sheet, doubts, how } = $derived(importing);

  let draft = $state.raw<RulesDraft>();
  /** Until other rules are chosen, an exported sheet brings its own. */
  let unchosen = "";
  let playersBefore: number | undefined;

  $effect(() => {
    const code = draft?.rules.code;
    if (code && code !== (how.code ?? unchosen)) void importing.set("code", code);
  });

  async function choose(file: File) {
    // That seven played was said of the last file.
    if (playersBefore) draft?.choosePlayers(playersBefore);
    playersBefore = undefined;
    await importing.choose(file);
    if (how.code) return;
    const rules = await getRules(sheet?.rules.code ?? DEFAULT_RULES).catch(asFailure);
    if (rules instanceof Error) return;
    unchosen = rules.code;
    draft = new RulesDraft(rules);
  }

  function readAsSeven() {
    playersBefore ??= draft?.options.players;
    draft?.choosePlayers(7);
  }

  async function carryOn() {
    if (draft && !(await draft.settled())) return;
    // The effect above hands the settled rules to `importing`.
    await tick();
    await goAfter(async () => `/p/${(await importing.open()).id}`, { replace: true });
  }
</script>

{#snippet setting(name: string, label: string, values: string[])}
  <Choice
    {label}
    {values}
    name={(value) =>
      name in SETTINGS || /^encoding-cp/.test(`${name}-${value}`)
        ? t(`pad.${name}-${value}`)
        : value}
    bind:value={
      () => how[name] ?? sheet?.settings[name] ?? "", (value) => importing.set(name, value)
    }
  />
{/snippet}

<Page title={t("pad.import")}>
  <div class="paper panel stack">
    {#if !importing.name}<p>{t("pad.import-line")}</p>{/if}
    <div class="file">
      <FileButton
        primary={!importing.name}
        label={t(importing.name ? "pad.other-file" : "pad.choose-file")}
        accept=".csv,.tsv,.txt,.xlsx,text/csv,text/tab-separated-values,text/plain"
        onchoose={choose}
      />
      <span class="soft clipped">{importing.name}</span>
    </div>
    <Alert message={importing.failure?.message ?? ""} />
    {#if draft && importing.failure?.reason.endsWith("seventh-column")}
      <button class="button" onclick={readAsSeven}>{t("pad.read-as-seven")}</button>
    {/if}
    {#each doubts as doubt (doubt.setting)}
      {@render setting(doubt.setting, say(doubt.question), doubt.values)}
    {/each}
    {#if sheet}
      <p role="status"><b><RulesName rules={sheet.rules} /></b><br />{say(sheet.reading)}</p>
      {#each sheet.flags as flag, place (place)}<Alert message={say(flag.message)} />{/each}
    {/if}
    {#if importing.name && draft}
      <div>
        <details>
          <summary>{t("chooser.change")}</summary>
          <div class="stack">
            <RulesChooser {draft} fixedPlayers />
            <Alert message={draft.error} />
          </div>
        </details>
        <details>
          <summary>{t("pad.read-otherwise")}</summary>
          <div class="stack">
            {#each Object.entries(SETTINGS) as [name, values] (name)}
              {@render setting(name, t(`pad.${name}`), values)}
            {/each}
          </div>
        </details>
      </div>
    {/if}
  </div>

  {#if sheet}
    <div class="paper panel stack tight">
      <Rows {sheet} lines={sheet.rows.map(lineOf)} />
      <p class="soft">{t("common.fewest-wins")}</p>
      {#if sheet.rows.some((row) => row.question)}<p class="soft">{t("pad.asked-later")}</p>{/if}
      <div class="foot stack tight">
        <Alert message={attempt.error} />
        <button class="button primary" onclick={() => attempt.run(carryOn)}>
          {t("pad.carry-on")}
        </button>
      </div>
    </div>
  {/if}
</Page>

<style>
  .file {
    display: flex;
    align-items: center;
    gap: 12px;
  }
</style>
