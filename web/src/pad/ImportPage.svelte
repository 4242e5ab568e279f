<!-- A sheet that was kept elsewhere: totalled here, and carried on if wished. -->
<script lang="ts">
  import { tick } from "svelte";
  import { getClub } from "../api/clubs";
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
  import IntoClub from "./IntoClub.svelte";
  import { lineOf } from "./lines";
  import Rows from "./Rows.svelte";
  import SheetGames from "./SheetGames.svelte";
  import SheetTable from "./SheetTable.svelte";

  const SETTINGS = {
    cells: ["points", "totals", "countdown", "finals"],
    penalties: ["plus", "minus"],
    "last-row": ["deal", "totals"],
  };

  /** A club's page links here with its id, and then even one game is meant for it. */
  const club = location.hash.slice(1);
  const defaultCode = club
    ? getClub(club).then(
        ({ rules }) => rules.code,
        () => DEFAULT_RULES,
      )
    : Promise.resolve(DEFAULT_RULES);
  const back = $derived(
    club ? { label: t("evening.club"), href: `/club/${club}/games` } : undefined,
  );

  const importing = new Importing(defaultCode);
  const attempt = new Attempt();
  const { sheet, games, table, doubts, how } = $derived(importing);

  const isSeason = $derived(games.length > (club ? 0 : 1) || games.some((game) => game.final));

  let draft = $state.raw<RulesDraft>();
  /** Until other rules are chosen, an exported sheet brings its own. */
  let unchosen = "";

  $effect(() => {
    const code = draft?.rules.code;
    if (code && code !== (how.code ?? unchosen)) void importing.set("code", code);
  });

  async function choose(file: File) {
    await importing.choose(file);
    if (how.code) return;
    const rules = await getRules(sheet?.rules.code ?? (await defaultCode)).catch(asFailure);
    if (rules instanceof Error) return;
    unchosen = rules.code;
    draft = new RulesDraft(rules);
  }

  function nameOf(setting: string, value: string): string {
    if (setting === "columns") return t(`sheet.role-${value.split("=").at(-1)}-in-full`);
    const isKnown = setting in SETTINGS || /^encoding-cp/.test(`${setting}-${value}`);
    return isKnown ? t(`pad.${setting}-${value}`) : value;
  }

  async function settled(): Promise<boolean> {
    if (draft && !(await draft.settled())) return false;
    // The effect above hands the settled rules to `importing`.
    await tick();
    return true;
  }

  async function carryOn() {
    if (!(await settled())) return;
    await goAfter(async () => `/p/${(await importing.open()).id}`, { replace: true });
  }
</script>

{#snippet setting(name: string, label: string, values: string[])}
  <Choice
    {label}
    {values}
    name={(value) => nameOf(name, value)}
    bind:value={
      () => how[name] ?? sheet?.settings[name] ?? "", (value) => importing.set(name, value)
    }
  />
{/snippet}

<Page title={t("pad.import")} {back}>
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
    {#each doubts as doubt (doubt.setting)}
      {#if doubt.setting !== "confirm"}
        {@render setting(doubt.setting, say(doubt.question), doubt.values)}
      {:else}
        <Alert message={say(doubt.question)} />
        <button class="button" onclick={() => importing.set("confirm", "yes")}>
          {t("sheet.take-as-it-is")}
        </button>
      {/if}
    {/each}
    {#if sheet}
      <p role="status"><b><RulesName rules={sheet.rules} /></b><br />{say(sheet.reading)}</p>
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
            <button class="button" onclick={() => importing.startOver()}>
              {t("sheet.start-over")}
            </button>
          </div>
        </details>
      </div>
    {/if}
  </div>

  {#if table}
    {#key importing.file}<SheetTable {table} {importing} />{/key}
  {/if}

  {#if isSeason}
    <section class="paper panel stack tight">
      <h2>{t("sheet.games-found", { count: games.length })}</h2>
      <IntoClub {importing} {settled} />
      {#if games.length > 1}<p class="soft">{t("sheet.tap-a-game")}</p>
        <SheetGames
          {games}
          chosen={importing.game}
          onchoose={(game) => importing.chooseGame(game)}
        />{/if}
    </section>
  {/if}

  {#if sheet}
    <div class="paper panel stack tight">
      {#if games.length > 1}<h2>{t("sheet.game", { number: importing.game })}</h2>{/if}
      {#each sheet.flags as flag, place (place)}<Alert message={say(flag.message)} />{/each}
      <Rows {sheet} lines={sheet.rows.map(lineOf)} />
      <p class="soft">{t("common.fewest-wins")}</p>
      {#if sheet.rows.some((row) => row.question)}<p class="soft">{t("pad.asked-later")}</p>{/if}
      {#if !games[importing.game - 1]?.final}<div class={["stack tight", { foot: !isSeason }]}>
          <Alert message={attempt.error} />
          <button class={["button", { primary: !isSeason }]} onclick={() => attempt.run(carryOn)}>
            {t("pad.carry-on")}
          </button>
        </div>{/if}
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
