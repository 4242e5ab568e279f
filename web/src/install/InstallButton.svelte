<!-- Installs by the browser's own prompt where it has one, and otherwise shows the steps. -->
<script lang="ts">
  import { saveMyData, type Saved } from "../data/saving.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import { isApple, platform } from "./here";
  import { memory } from "./keeping.svelte";
  import { native } from "./start.svelte";

  /** `ondone` is called once the player has seen the prompt or the steps through. */
  let { ondone }: { ondone?: () => void } = $props();

  const label = $derived(
    t(platform === "ios" || platform === "android" ? "install.add" : "install.install"),
  );
  const carries = $derived(isApple && memory.used);
  let showsSteps = $state(false);

  const saving = new Attempt();
  let saved = $state.raw<Saved | null>(null);

  async function save() {
    saved = await saveMyData();
  }

  function install() {
    const { offer } = native;
    if (!offer) return void (showsSteps = true);
    native.offer = undefined; // It can be used only once.
    void offer.prompt?.();
    ondone?.();
  }

  function close() {
    showsSteps = false;
    ondone?.();
  }
</script>

<button class="button small" onclick={install}>{label}</button>

{#if showsSteps}
  <Dialog title={label} onclose={close}>
    <ol>
      {#if carries}
        <li>
          {t("install.step-save")}
          <button class="button small" onclick={() => saving.run(save)}>
            {t(saving.busy ? "data.saving" : "install.save")}
          </button>
          <Alert message={saving.error} />
          <p role="status">{saved ? t("data.saved", { name: saved.name }) : ""}</p>
          {#if saved?.unreadable}
            <Alert message={t("data.not-saved", { count: saved.unreadable })} />
          {/if}
        </li>
      {/if}
      <li>
        {t(`install.step-menu-${platform}`)}
        {#if platform === "ios"}
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 15V3M8 6.5L12 3l4 3.5M8.5 10H5v11h14V10h-3.5" />
          </svg>
        {/if}
      </li>
      <li>{t(`install.step-add-${platform}`)}</li>
      <li>{t(carries ? "install.step-open-and-import" : "install.step-open")}</li>
    </ol>
  </Dialog>
{/if}

<style>
  ol {
    display: grid;
    gap: 14px;
    margin: 0;
    padding-left: 1.6em;
    list-style: decimal;
    line-height: 1.55;
  }

  li::marker {
    font-weight: 700;
  }

  li .button {
    display: flex;
    width: fit-content;
    margin-top: 6px;
  }

  svg {
    display: inline;
    width: 24px;
    fill: none;
    stroke: var(--focus);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.8;
    vertical-align: bottom;
  }
</style>
