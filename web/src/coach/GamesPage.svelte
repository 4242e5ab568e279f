<!-- What there is to review: one's own games, and records brought from elsewhere. -->
<script lang="ts">
  import { boardPath } from "../analysis/address";
  import type { PastGame } from "../api/coach";
  import { dayOf } from "../api/daily";
  import { importRecord, listRecords, previewRecord, removeRecord } from "../api/records";
  import { hideTable, listTables } from "../api/tables";
  import { asFailure } from "../api/transport";
  import { goAfter } from "../app/router.svelte";
  import Resume from "../home/Resume.svelte";
  import PlayNow from "../learn/PlayNow.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Page from "../ui/Page.svelte";
  import { dateText, presetName } from "../words/terms";
  import { t } from "../words/words.svelte";
  import FileRules from "./FileRules.svelte";
  import ImportNotes from "./ImportNotes.svelte";
  import { playersText } from "./terms";

  /** Like an illegal move, these refusals of a file may be for want of the right rules. */
  const OF_THE_DECK = /^(wrong-hand-size|wrong-widow-size|widow-needed|dealt-removed)$/;

  const attempt = new Attempt();

  let file = new Blob();
  /** A file that has no finished deal is not kept, but its position may be opened. */
  let unfinished = $state.raw<PastGame>();
  let needsRules = $state(false);
  let choosing = $state(false);

  async function load() {
    const [{ tables }, { games }] = await Promise.all([listTables(), listRecords()]);
    const played = tables.filter(({ deal, phase }) => deal > 0 || phase.endsWith("-over"));
    return { played, imported: games };
  }

  async function choose(chosen: File) {
    [file, unfinished, needsRules] = [chosen, undefined, false];
    await read();
  }

  /** Leads to the review, or to the board where the file leaves nothing to say or to choose. */
  async function destination(code?: string): Promise<string | undefined> {
    try {
      const game = await importRecord(file, code);
      return `/review/${game.id}/${game.deals[0].deal}`;
    } catch (error) {
      const { reason, status } = asFailure(error);
      needsRules ||= status === 422 || OF_THE_DECK.test(reason);
      if (reason !== "no-finished-deal") throw error;
      const game = await previewRecord(file, code);
      if (!game.reading?.unfinished) throw error;
      const [only, ...others] = game.reading.unfinished.positions;
      if (game.reading.rules_from === "file" && only && !others.length) return boardPath(only.code);
      [unfinished, needsRules] = [game, false];
    }
  }

  const read = (code?: string) => goAfter(() => destination(code));
</script>

<Page title={t("review.title")}>
  <Loaded {load}>
    {#snippet children({ played, imported })}
      <div class="paper panel stack">
        <p>{t("review.intro")}</p>
        {#if !played.length}<PlayNow primary />{/if}
      </div>
      <Resume
        title={t("review.your-games")}
        items={played}
        atFirst={6}
        href={(game) => `/review/${game.id}`}
        hide={(game) => hideTable(game.id)}
      >
        {#snippet children(game)}
          <strong>
            {dateText(game.updated)} · {dayOf(game) ? t("home.daily") : presetName(game.rules)}
          </strong>
          <span class="soft">{playersText(game)}</span>
        {/snippet}
      </Resume>
      <Resume
        title={t("review.imported")}
        items={imported}
        atFirst={6}
        href={(game) => `/review/${game.id}/${game.deals[0].deal}`}
        hide={(game) => removeRecord(game.id)}
        hideLabel={t("review.delete")}
      >
        {#snippet children(game)}
          <strong>{dateText(game.created)} · {presetName(game.rules)}</strong>
          <span class="soft">
            {t("review.deals", { count: game.deals.length })} · {playersText(game)}
          </span>
        {/snippet}
      </Resume>
    {/snippet}
  </Loaded>
  <div class="paper panel stack">
    <p>{t("files.import-line")}</p>
    <!-- A phone greys out files of a kind that it does not know, such as PBN, unless all are taken. -->
    <FileButton
      label={t("review.import")}
      accept="*/*"
      onchoose={(file) => attempt.run(() => choose(file))}
    />
    {#if unfinished}
      <ImportNotes game={unfinished} onrules={read} />
    {:else}
      <Alert message={attempt.error} />
    {/if}
    {#if needsRules}
      <button class="button" onclick={() => (choosing = true)}>{t("files.choose-rules")}</button>
    {/if}
    <details>
      <summary>{t("files.how-to-type")}</summary>
      <div class="stack tight">
        <p>{t("files.typing")}</p>
        <pre>{t("files.example")}</pre>
      </div>
    </details>
  </div>
  {#if choosing}
    <FileRules code="classic" onchoose={read} onclose={() => (choosing = false)} />
  {/if}
</Page>

<style>
  pre {
    margin: 0;
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--paper-deep);
    font: inherit;
    white-space: pre-wrap;
  }
</style>
