<script lang="ts">
  import { settings } from "../app/settings.svelte";
  import { t } from "../words/words.svelte";
</script>

<label class="field">
  <span class="label">{t("friends.your-name")}</span>
  <input class="input" maxlength="40" autocomplete="nickname" bind:value={settings.name} />
</label>
