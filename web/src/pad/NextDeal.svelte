<!-- The form for the coming deal, kept in step with the other phones that may enter it. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Entry } from "../api/pads";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import EntryForm from "./entry/EntryForm.svelte";
  import type { Keeping } from "./keeping.svelte";
  import { sameDeal } from "./lines";

  let { keeping }: { keeping: Keeping } = $props();

  let mode = $state<Entry["kind"]>("taken");
  let repeat = $state.raw<Entry | null>(null);
  let blankForm = $state(Symbol());
  let panel: HTMLElement;

  const { pad, lines } = $derived(keeping);
  const last = $derived(lines.at(-1));
  const theirs = $derived(last?.id === keeping.fromElsewhere ? last : undefined);

  // A half-made entry is for the deal that another phone has just entered, so it is cleared.
  $effect(() => {
    if (keeping.fromElsewhere) untrack(clear);
  });

  function clear() {
    blankForm = Symbol();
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
    if (theirs && sameDeal(pad, theirs, entry)) repeat = entry;
    else void add(entry);
  }
</script>

<section
  class="paper"
  tabindex="-1"
  aria-label={t("table.deal", { number: lines.length + 1 })}
  bind:this={panel}
>
  {#if theirs}
    <p class="soft" role="status">{t("pad.entered-elsewhere", { deal: lines.length })}</p>
  {/if}
  {#key blankForm}<EntryForm {pad} bind:mode onsave={save} />{/key}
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
    padding: 6px clamp(8px, 2vw, 16px) 8px;
    border-radius: var(--radius);
  }

  @media (min-width: 700px) and (min-height: 461px) {
    section {
      padding-block: 14px;
    }
  }
</style>
