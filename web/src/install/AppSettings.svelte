<!-- Whether the site is ready for flight mode, how to install it, and its licences. -->
<script lang="ts">
  import { root } from "../app/addresses";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";
  import { chatApp, isInstalled } from "./here";
  import InstallButton from "./InstallButton.svelte";
  import LeaveChatApp from "./LeaveChatApp.svelte";
  import { offline } from "./updates.svelte";
</script>

<section class="stack tight">
  <h3 class="label">{t("install.title")}</h3>
  <p role="status" class={offline.state} data-offline={offline.state}>
    {#if offline.state === "ready"}<Icon name="check" />{/if}
    {t(`install.offline-${offline.state}`)}
  </p>
  {#if chatApp}
    <LeaveChatApp app={chatApp} />
  {:else if !isInstalled}
    <InstallButton />
  {/if}
  <a class="soft" href={`${root}licences.html`}>{t("install.licences")}</a>
</section>

<style>
  h3 {
    font-family: inherit;
  }

  .ready {
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--green);
  }

  a {
    justify-self: start;
    padding-block: 10px;
  }
</style>
