<!-- Why a page cannot be shown, and the ways on. -->
<script lang="ts">
  import { addressOf } from "../app/addresses";
  import { t } from "../words/words.svelte";

  let { message, retry }: { message: string; retry?: () => void } = $props();
</script>

<div class="paper panel stack">
  <p role="alert">{message}</p>
  <div class="row">
    {#if retry}<button class="button primary" onclick={retry}>{t("app.retry")}</button>{/if}
    <a class="button" href={addressOf("/")}>{t("app.go-home")}</a>
  </div>
</div>
