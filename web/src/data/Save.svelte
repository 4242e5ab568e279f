<script lang="ts">
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Icon from "../ui/Icon.svelte";
  import { language, t } from "../words/words.svelte";
  import { lastSaved, saveMyData, type Saved } from "./saving.svelte";

  let { holds }: { holds: string } = $props();

  const attempt = new Attempt();
  let saved = $state.raw<Saved | null>(null);

  const status = $derived.by(() => {
    const seconds = lastSaved();
    if (saved) return t("data.saved", { name: saved.name });
    if (seconds === null) return t("data.never-saved");
    const format = new Intl.DateTimeFormat(language(), { dateStyle: "long" });
    return t("data.last-saved", { date: format.format(seconds * 1000) });
  });

  async function save() {
    saved = null;
    saved = await saveMyData();
  }
</script>

<section class="paper panel stack tight">
  <h2>{t("data.save-title")}</h2>
  <p>{t("data.save-line")}</p>
  <p class="soft">{t(import.meta.env.MODE === "site" ? "data.only-here" : "data.left-out")}</p>
  <p class="holds"><strong>{holds}</strong></p>
  <button class="button primary large" onclick={() => attempt.run(save)}>
    <Icon name="download" />{t(attempt.busy ? "data.saving" : "data.save")}
  </button>
  <Alert message={attempt.error} />
  {#if saved?.unreadable}<Alert message={t("data.not-saved", { count: saved.unreadable })} />{/if}
  <p class="soft" role="status">{status}</p>
</section>

<style>
  /* The button must not move when the count arrives. */
  .holds {
    min-height: 1lh;
  }
</style>
