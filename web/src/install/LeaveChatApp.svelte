<script lang="ts">
  import { addressOf } from "../app/addresses";
  import { t } from "../words/words.svelte";
  import { wayOut } from "./browsers";
  import { platform } from "./here";
  import { memory } from "./keeping.svelte";

  let { app }: { app: string } = $props();

  let tried = $state(false);

  function leave() {
    tried = true;
    location.href = wayOut(location.href, app, platform);
  }
</script>

<p>
  {t("install.in-chat-app", { app })}
  {#if memory.used}<a href={addressOf("/data")}>{t("install.carry-out")}</a>{/if}
</p>
<button class="button small" onclick={leave}>{t("install.leave")}</button>
<!-- An app may ignore the link, and the page is not told. -->
{#if tried}<p role="status">{t("install.leave-by-menu")}</p>{/if}
