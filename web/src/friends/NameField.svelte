<script lang="ts">
  import { settings } from "../app/settings.svelte";
  import { t } from "../words/words.svelte";

  let { placeholder }: { placeholder?: string } = $props();
</script>

<label class="field">
  <span class="label">{t("friends.your-name")}</span>
  <input
    class="input"
    maxlength="40"
    autocomplete="nickname"
    {placeholder}
    bind:value={settings.name}
  />
</label>
