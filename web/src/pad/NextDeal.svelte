<!-- What the table is to do for the coming deal, and the form that enters it. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Entry } from "../api/pads";
  import Dialog from "../ui/Dialog.svelte";
  import Text from "../ui/Text.svelte";
  import { say, t } from "../words/words.svelte";
  import EntryForm from "./entry/EntryForm.svelte";
  import type { Keeping } from "./keeping.svelte";
  import { sameEntry } from "./lines";

  let { keeping }: { keeping: Keeping } = $props();

  let mode = $state<Entry["kind"]>("taken");
  let repeat = $state.raw<Entry | null>(null);
  let saved = $state(0);
  let panel: HTMLElement;

  const { pad, lines } = $derived(keeping);
  const sentences = $derived(pad.form.instructions[lines.length % pad.form.instructions.length]);
  const last = $derived(lines.at(-1));
  const theirs = $derived(last?.id === keeping.fromElsewhere ? last : undefined);

  // A half-made entry is for the deal that another phone has just entered, so it is cleared.
  $effect(() => {
    if (keeping.fromElsewhere) clear();
  });

  function clear() {
    saved = Date.now();
    repeat = null;
    if (mode === "moon") mode = "taken";
  }

  async function add(entry: Entry) {
    keeping.add(entry);
    clear();
    await tick();
    // On a phone, focusing a field would raise the keyboard over the standings.
    const field = matchMedia("(pointer: fine)").matches && panel.querySelector("input");
    (field || panel).focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function save(entry: Entry) {
    if (theirs && sameEntry(theirs.entry, entry)) repeat = entry;
    else void add(entry);
  }
</script>

<section
  class="paper"
  tabindex="-1"
  aria-label={t("table.deal", { number: lines.length + 1 })}
  bind:this={panel}
>
  <p class="told" aria-live="polite">
    <b>{t("table.deal", { number: lines.length + 1 })}</b>
    {#each sentences as sentence (sentence.key)}<span><Text text={say(sentence)} /></span>{/each}
  </p>
  {#if !pad.may_write}
    <p class="soft">{t("pad.watching")}</p>
  {:else}
    {#if theirs}<p class="soft" role="status">
        {t("pad.entered-elsewhere", { deal: lines.length })}
      </p>{/if}
    {#key saved}<EntryForm {pad} bind:mode label={t("pad.save")} onsave={save} />{/key}
  {/if}
</section>

{#if repeat}
  {const entry = $derived(repeat)}
  <Dialog title={t("pad.same-again")} onclose={() => (repeat = null)}>
    <div class="stack">
      <p>{t("pad.same-again-line", { deal: lines.length })}</p>
      <button class="button primary" onclick={clear}>{t("pad.same-deal")}</button>
      <button class="button" onclick={() => add(entry)}>{t("pad.new-deal")}</button>
    </div>
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 8px clamp(8px, 2vw, 16px) 10px;
    border-radius: var(--radius);
  }

  .told {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.35em;
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
    font-size: 0.8125rem;
    line-height: 1.5;
  }

  b {
    margin-right: 0.2em;
    padding: 0 0.5em;
    border-radius: 4px;
    background: var(--indigo);
    color: var(--paper);
  }

  @media (min-width: 700px) {
    section {
      padding-block: 14px;
    }

    .told {
      font-size: 0.9375rem;
    }
  }
</style>
