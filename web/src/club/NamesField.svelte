<script lang="ts">
  import { t } from "../words/words.svelte";

  let { text = $bindable(), label }: { text: string; label: string } = $props();
</script>

<label class="field">
  <span class="label">{label}</span>
  <span class="soft">{t("club.names-line")}</span>
  <textarea
    class="input"
    rows={Math.min(Math.max(text.split("\n").length, 3), 10)}
    placeholder={t("club.names-example")}
    autocomplete="off"
    autocapitalize="words"
    spellcheck="false"
    bind:value={text}></textarea>
</label>

<style>
  textarea {
    font-family: inherit;
    line-height: 1.5;
    resize: vertical;
  }
</style>
