<script lang="ts">
  import { t } from "../words/words.svelte";
  import Icon from "./Icon.svelte";

  let { link, label }: { link: string; label: string } = $props();

  let input: HTMLInputElement;
  let copied = $state("");

  async function copy() {
    input.select();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Over plain HTTP there is no clipboard, but the old command still works.
      if (!document.execCommand("copy")) return;
    }
    copied = link;
  }
</script>

<div>
  <input
    class="input"
    readonly
    aria-label={label}
    value={link}
    bind:this={input}
    onfocus={() => input.select()}
  />
  <button type="button" class="button" aria-live="polite" onclick={copy}>
    <Icon name={copied === link ? "check" : "link"} />
    {t(copied === link ? "app.copied" : "app.copy")}
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 8px;
  }

  input {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
</style>
