<!-- At most one offer, above a page where nobody is playing. An answered offer is not made again. -->
<script lang="ts">
  import { addressOf } from "../app/addresses";
  import { currentPath } from "../app/router.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";
  import { chatApp, isApple, isInstalled } from "./here";
  import InstallButton from "./InstallButton.svelte";
  import { memory, remember } from "./keeping.svelte";
  import LeaveChatApp from "./LeaveChatApp.svelte";
  import { native } from "./start.svelte";

  /** The pages to which a link in a chat leads before anything is stored. */
  const ENTRANCE = /^\/((rules|c|r|new|pad)(\/|$)|$)/;

  let staysInChatApp = $state(false);

  const offer = $derived.by(() => {
    if (chatApp) return !staysInChatApp && ENTRANCE.test(currentPath()) && "leave";
    if (memory.offered || currentPath() !== "/") return false;
    if (isInstalled) return !memory.used && "import";
    return memory.used && (isApple || native.offer) && "install";
  });

  function answer() {
    // In a chat app, the next link that is opened needs the offer as much as this one did.
    if (chatApp) staysInChatApp = true;
    else remember({ offered: true });
  }
</script>

{#if offer}
  <aside class="paper" data-offer={offer} aria-label={t("install.title")}>
    {#if chatApp}
      <LeaveChatApp app={chatApp} />
    {:else if offer === "import"}
      <p>{t("install.played-before")}</p>
      <a class="button small" href={addressOf("/data")} onclick={answer}>
        {t("install.import")}
      </a>
    {:else}
      <p>{t(isApple ? "install.why-apple" : "install.why")}</p>
      <InstallButton ondone={answer} />
    {/if}
    <button class="close" aria-label={t("app.close")} onclick={answer}>
      <Icon name="close" />
    </button>
  </aside>
{/if}

<style>
  aside {
    --side: max(12px, 50% - 476px);
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 12px;
    padding: 8px calc(var(--side) + 34px) 8px var(--side);
    font-size: 0.875rem;
    line-height: 1.4;
  }

  aside > :global(p) {
    flex: 1 1 260px;
  }

  .close {
    position: absolute;
    top: 8px;
    right: calc(var(--side) - 12px);
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
  }

  /* An installed app does not bounce, or reload under a pull. */
  @media (display-mode: standalone) {
    :global(html) {
      overscroll-behavior: none;
    }
  }

  @media print {
    aside {
      display: none;
    }
  }
</style>
