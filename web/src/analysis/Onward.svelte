<!-- What can be done with a position: play on from it, send it, save it, or leave it. -->
<script lang="ts">
  import { fetchRecord, playOnFrom, type Board } from "../api/analysis";
  import { saveFile } from "../api/download";
  import { goAfter } from "../app/router.svelte";
  import { settings } from "../app/settings.svelte";
  import { usualLevel } from "../home/deal";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Share from "../ui/Share.svelte";
  import { t } from "../words/words.svelte";
  import { boardPath } from "./address";

  let { board, onclear }: { board: Board; onclear: () => void } = $props();

  const attempt = new Attempt();
  let sharing = $state(false);
  let savedSeat = $state<number>();

  async function playOn() {
    const table = await playOnFrom(board.position, usualLevel(), settings.name);
    return `/t/${table.id}`;
  }

  async function save() {
    const { position, seat } = board;
    saveFile(await fetchRecord(position), "hearts-position.json");
    savedSeat = seat;
  }
</script>

<section class="paper panel stack tight" data-once>
  <button
    class="button primary"
    disabled={!board.can_play_on}
    onclick={() => attempt.run(() => goAfter(playOn))}
  >
    {t("review.play-on")}
  </button>
  <p class="soft">{t("analysis.play-on-line", { level: t(`level.${usualLevel()}`) })}</p>
  <div class="row">
    <button class="button small" onclick={() => (sharing = true)}>
      <Icon name="link" />{t("analysis.link")}
    </button>
    <button class="button small" disabled={!board.can_save} onclick={() => attempt.run(save)}>
      <Icon name="download" />{t("analysis.save")}
    </button>
    <button class="button small" onclick={onclear}>{t("analysis.new")}</button>
  </div>
  {#if savedSeat !== undefined}
    <p class="soft" role="status">
      {t("analysis.saved")} <code>hearts analyse hearts-position.json --seat {savedSeat}</code>
    </p>
  {/if}
  <Alert message={attempt.error} />
</section>

{#if sharing}
  <Dialog title={t("analysis.link")} onclose={() => (sharing = false)}>
    <Share path={boardPath(board.position)} label={t("analysis.link")} />
  </Dialog>
{/if}

<style>
  .row button {
    flex: 1 1 auto;
  }
</style>
