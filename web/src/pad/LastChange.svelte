<!-- For a moment, what was just changed, with the way back. -->
<script lang="ts">
  import { t } from "../words/words.svelte";
  import type { Keeping } from "./keeping.svelte";

  let { keeping }: { keeping: Keeping } = $props();

  const SHOWN_MS = 6000;
  const MENTIONED = ["correct", "remove", "undo"];

  let button = $state<HTMLElement>();
  let shown = $derived(MENTIONED.includes(keeping.latest?.type ?? "") ? keeping.latest : null);

  $effect(() => {
    if (!shown) return;
    const timer = setTimeout(() => (shown = null), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<!-- It lies where Save may be, so it leaves as soon as anything else is touched. -->
<svelte:document onpointerdown={({ target }) => target === button || (shown = null)} />

<div role="status" data-once>
  {#if shown && !keeping.refusal}
    <p>
      {t(`pad.done-${shown.type}`)}
      {#if shown.type === "undo"}
        <button bind:this={button} onclick={() => keeping.redo()}>{t("pad.redo")}</button>
      {:else if keeping.undoable?.edit === shown.id}
        <button bind:this={button} onclick={() => keeping.undo()}>{t("pad.undo")}</button>
      {/if}
    </p>
  {/if}
</div>

<style>
  div {
    position: fixed;
    inset: auto 0 8px;
    z-index: 10;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }

  p {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    padding: 0 16px;
    border: 1px solid var(--text-soft);
    border-radius: 22px;
    background: var(--ink);
    font-size: 0.875rem;
  }

  button {
    align-self: stretch;
    min-width: 44px;
    min-height: 44px;
    padding-left: 8px;
    color: var(--gold);
    font-weight: 700;
    pointer-events: auto;
  }
</style>
