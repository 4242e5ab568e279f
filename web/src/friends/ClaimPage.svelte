<!-- Where a personal link lands. It says whose link it is, since its maker will see later hands. -->
<script lang="ts">
  import { claimPersonalLink, getLinkMaker } from "../api/site";
  import { addressOf } from "../app/addresses";
  import { go } from "../app/router.svelte";
  import { settings } from "../app/settings.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Page from "../ui/Page.svelte";
  import { t } from "../words/words.svelte";
  import { browserLine, ownerName } from "./browsers";

  const attempt = new Attempt();
  let hash = $state(location.hash);
  const [token, ...path] = $derived(hash.slice(1).split("/"));

  async function claim() {
    await claimPersonalLink(token, settings.name);
    go(`/${path.filter((part) => /^[\w.~-]+$/.test(part)).join("/")}`, { replace: true });
  }
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

<Page title={t("friends.claim-title")}>
  {#if import.meta.env.MODE === "site"}
    <div class="paper panel stack">
      <p>{t("friends.claim-needs-server")}</p>
      <a class="button" href={addressOf("/data")}>{t("data.door")}</a>
    </div>
  {:else}
    {#key token}
      <Loaded load={() => getLinkMaker(token)}>
        {#snippet children(maker)}
          <div class="paper panel stack">
            <div>
              <p class="soft">{t("friends.link-maker")}</p>
              <h2>{ownerName(maker)}</h2>
              <p>{browserLine(maker)}</p>
            </div>
            <p>{t("friends.claim-line")}</p>
            <button class="button primary large" onclick={() => attempt.run(claim)}>
              {t("friends.claim")}
            </button>
            <a class="button" href={addressOf("/")}>{t("friends.not-mine")}</a>
            <Alert message={attempt.error} />
          </div>
        {/snippet}
      </Loaded>
    {/key}
  {/if}
</Page>

<style>
  h2 {
    overflow-wrap: anywhere;
  }
</style>
