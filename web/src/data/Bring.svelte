<!-- Takes in a data file, and tells what was added. -->
<script lang="ts">
  import { importData, type ImportReport } from "../api/data";
  import { addressOf } from "../app/addresses";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { hasWords, say, t } from "../words/words.svelte";
  import { mergeBrowserData } from "./browser-data";
  import { thingsText } from "./things";

  let { holds, onprogress }: { holds: string; onprogress: () => Promise<void> } = $props();

  const PROGRESS_MS = 2000;

  const attempt = new Attempt();
  let report = $state.raw<ImportReport>();
  let tookSettings = $state(false);

  const news = $derived.by(() => {
    if (!report) return [];
    const { added, updated, kept_both, unreadable, stopped } = report;
    const things = thingsText(added);
    const lines = [
      things && t("data.added", { things }),
      updated && t("data.updated", { count: updated }),
      kept_both && t("data.kept-both", { count: kept_both }),
      tookSettings && t("data.browser-added"),
      unreadable && t("data.unreadable", { count: unreadable }),
      stopped && t("data.stopped"),
    ].filter((line) => typeof line === "string" && line);
    return lines.length ? lines : [t("data.nothing-new")];
  });

  async function bring(file: File) {
    report = undefined;
    const timer = setInterval(onprogress, PROGRESS_MS);
    try {
      const answer = await importData(file);
      [report, tookSettings] = [answer, mergeBrowserData(answer.browser)];
    } finally {
      clearInterval(timer);
      void onprogress();
    }
  }

  function reasonOf({ reason, phrase, message }: NonNullable<ImportReport["stopped"]>): string {
    // The device's door rewords only the refusals that it gives itself.
    if (import.meta.env.MODE === "site" && hasWords(`device.${reason}`))
      return t(`device.${reason}`);
    return hasWords(phrase.key) ? say(phrase) : message;
  }

  function reveal(element: HTMLElement) {
    element.scrollIntoView({ block: "nearest" });
  }
</script>

<section class="paper panel stack tight">
  <h2>{t("data.bring-title")}</h2>
  <p>{t("data.bring-line")}</p>
  {#if attempt.busy}
    <p role="status"><strong>{t("data.bringing")}</strong></p>
    <progress aria-label={t("data.bring-title")}></progress>
    <p class="soft" {@attach reveal}>{holds}</p>
  {:else}
    <!-- An iPhone greys out every file whose ending it does not know, so none is named. -->
    <FileButton
      label={t("data.bring")}
      accept=""
      onchoose={(file) => attempt.run(() => bring(file))}
    />
  {/if}
  {#if attempt.error}<div {@attach reveal}><Alert message={attempt.error} /></div>{/if}
  {#if report}
    {const stopped = $derived(report.stopped)}
    <div class="stack tight" role="status" {@attach reveal}>
      {#each news as line (line)}<p><strong>{line}</strong></p>{/each}
      {#if stopped}
        <Alert message={reasonOf(stopped)} />
      {/if}
      <a class="button" href={addressOf("/")}>{t("app.go-home")}</a>
    </div>
  {/if}
</section>

<style>
  progress {
    width: 100%;
    accent-color: var(--vermilion);
  }

  div {
    scroll-margin-bottom: 24px;
  }
</style>
