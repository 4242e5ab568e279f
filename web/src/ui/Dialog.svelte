<!-- Open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../words/words.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  let { title, wide = false, onclose, children }: Props = $props();

  let dialog: HTMLDialogElement;
  const id = $props.id();

  $effect(() => dialog.showModal());
</script>

<dialog
  class={["paper", { wide }]}
  aria-labelledby={id}
  bind:this={dialog}
  {onclose}
  onclick={(event) => event.target === dialog && dialog.close()}
>
  <div class="head">
    <h2 {id}>{title}</h2>
    <button aria-label={t("app.close")} onclick={() => dialog.close()}>
      <Icon name="close" />
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="body" tabindex="0" role="group" aria-labelledby={id}>{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(460px, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 16px);
    margin: auto;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: var(--radius);
    font-size: 1rem;
    text-align: start;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  .wide {
    width: min(720px, 100vw - 16px);
  }

  dialog::backdrop {
    background: #0a1422b8;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 4px 4px 4px 16px;
    border-bottom: 1px solid var(--line);
  }

  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 8px;
    outline-offset: -3px;
  }

  .body {
    padding: 16px;
    overflow-y: auto;
    outline-offset: -3px;
  }
</style>
