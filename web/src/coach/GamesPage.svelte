<!-- What there is to review: one's own games, and records brought from elsewhere. -->
<script lang="ts">
  import { importRecord, listRecords, removeRecord } from "../api/coach";
  import { hideTable, listTables } from "../api/tables";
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
  import { playersText } from "./terms";

  const attempt = new Attempt();

  async function load() {
    const [{ tables }, { games }] = await Promise.all([listTables(), listRecords()]);
    const played = tables.filter(({ deal, phase }) => deal > 0 || phase.endsWith("-over"));
    return { played, imported: games };
  }

  async function open(file: File) {
    await goAfter(async () => {
      const game = await importRecord(file);
      return `/review/${game.id}/${game.deals[0].deal}`;
    });
  }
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
          <strong>{dateText(game.updated)} · {presetName(game.rules)}</strong>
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
    <p>{t("review.import-line")}</p>
    <FileButton
      label={t("review.import")}
      accept=".json,application/json"
      onchoose={(file) => attempt.run(() => open(file))}
    />
    <Alert message={attempt.error} />
  </div>
</Page>
