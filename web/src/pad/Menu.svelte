<!-- The things that are done to a pad now and then. -->
<script lang="ts">
  import { tick } from "svelte";
  import { downloadSheet } from "../api/pads";
  import { addressOf } from "../app/addresses";
  import Rulebook from "../rules/Rulebook.svelte";
  import RulesName from "../rules/RulesName.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { presetName } from "../words/terms";
  import { language, t } from "../words/words.svelte";
  import type { Keeping } from "./keeping.svelte";
  import NameFields from "./NameFields.svelte";
  import { filledIn, rememberNames } from "./names";
  import { WAITING } from "./waiting-words";

  let { keeping, onclose }: { keeping: Keeping; onclose: () => void } = $props();

  const attempt = new Attempt();
  const pad = $derived(keeping.pad);
  let names = $state<string[] | null>(null);
  let showsRules = $state(false);

  function rename(typed: string[]) {
    rememberNames(typed);
    keeping.edit({ type: "rename", names: filledIn(typed, pad.names.length) });
    onclose();
  }

  function end() {
    keeping.edit({ type: "end" });
    onclose();
    scrollTo(0, 0);
  }

  async function printPage() {
    onclose();
    await tick();
    print();
  }
</script>

{#if showsRules}
  <Dialog wide title={presetName(pad.rules)} {onclose}>
    <Rulebook code={pad.rules.code} variants={false} />
  </Dialog>
{:else if names}
  <Dialog title={t("pad.rename")} {onclose}>
    <div class="stack">
      <NameFields bind:names options={pad.rules.options} />
      <button class="button primary" onclick={() => rename(names ?? [])}>
        {t("pad.save-names")}
      </button>
    </div>
  </Dialog>
{:else}
  <Dialog title={t("pad.title")} {onclose}>
    <div class="stack tight">
      <p class="soft"><RulesName rules={pad.rules} /></p>
      <button class="button" onclick={() => (showsRules = true)}>
        <Icon name="book" />{t("home.rules")}
      </button>
      {#if pad.may_write}
        <button class="button" onclick={() => (names = [...pad.names])}>
          <Icon name="pencil" />{t("pad.rename")}
        </button>
      {/if}
      {#if pad.is_owner && !pad.clubs?.length}
        <a class="button" href={addressOf(`/clubs/${pad.id}`)}>
          <Icon name="friends" />{t("evening.add-to-club")}
        </a>
      {/if}
      {#each ["xlsx", "csv"] as const as format (format)}
        <button
          class="button"
          data-once
          onclick={() => attempt.run(() => downloadSheet(pad.id, format, language()))}
        >
          <Icon name="download" />{t(`pad.export-${format}`)}
        </button>
      {/each}
      <Alert message={attempt.error} />
      {#if pad.uncounted}<p class="soft">{t("pad.export-uncounted")}</p>{/if}
      {#if keeping.waiting.length}<p class="soft">{t(WAITING.export)}</p>{/if}
      <button class="button" onclick={printPage}><Icon name="print" />{t("pad.print")}</button>
      {#if pad.may_write && !pad.over && keeping.lines.length}
        <button class="button" onclick={end}><Icon name="crown" />{t("pad.end")}</button>
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  .button:not(.primary) {
    justify-content: start;
    gap: 12px;
  }
</style>
