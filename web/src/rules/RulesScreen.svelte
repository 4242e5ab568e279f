<!-- What the rules page looks like. It is prerendered too, so it loads nothing itself. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import { addressOf, prerenderedPath } from "../app/addresses";
  import { DEFAULT_RULES } from "../app/settings.svelte";
  import { dealGame } from "../home/deal";
  import LessonLink from "../learn/lesson/LessonLink.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Page from "../ui/Page.svelte";
  import Text from "../ui/Text.svelte";
  import { presetName } from "../words/terms";
  import { language, t } from "../words/words.svelte";
  import Book from "./Book.svelte";
  import { rememberRules } from "./open-draft";
  import { presetOrder } from "./preset-order";
  import RulesName from "./RulesName.svelte";

  let { book, presets }: { book: Schemas["Rulebook"]; presets: string[] } = $props();

  const { rules } = $derived(book);
  const attempt = new Attempt();

  function play() {
    rememberRules("game", rules.code);
    return dealGame(rules.code);
  }
</script>

<Page
  title={t("search.rules-heading")}
  documentTitle={t("search.rules-title", { name: presetName(rules) })}
>
  <div class="row">
    <strong class="name"><RulesName {rules} /></strong>
    <div class="row">
      <a class="button small" href={addressOf(`/r/${rules.code}`)}>{t("chooser.change")}</a>
      <button class="button small primary" onclick={() => attempt.run(play)}>
        {t("chooser.play-these")}
      </button>
    </div>
  </div>
  <Alert message={attempt.error} />
  <LessonLink />
  {#if rules.preset !== DEFAULT_RULES}<LessonLink preset={rules.preset} />{/if}
  <div class="paper panel"><Book {book} atTable={false} /></div>
  <nav class="stack tight" aria-labelledby="other-games">
    <h2 id="other-games">{t("search.other-games")}</h2>
    {#each presets.filter((preset) => preset !== rules.code).sort(presetOrder) as preset (preset)}
      <a href={addressOf(prerenderedPath(`/rules/${preset}`, language()))}>
        <strong>{t(`preset.${preset}`)}</strong>
        <span class="soft"><Text text={t(`preset.${preset}-line`)} /></span>
      </a>
    {/each}
  </nav>
</Page>

<style>
  .name {
    margin-right: auto;
    font-family: var(--serif);
    font-size: 1.25rem;
  }

  nav a {
    display: grid;
    padding: 10px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--cloth-deep);
    text-decoration: none;
  }

  nav a:hover {
    border-color: var(--ochre);
  }
</style>
