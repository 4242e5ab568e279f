<!-- On the static site: what friends can do together, with a server and without one. -->
<script lang="ts">
  import { addressOf, friendsServer } from "../app/addresses";
  import { settings } from "../app/settings.svelte";
  import { recall } from "../app/stored";
  import { dealGame } from "../home/deal";
  import PasteLink from "../learn/challenge/PasteLink.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Page from "../ui/Page.svelte";
  import { t } from "../words/words.svelte";
  import ToServer from "./ToServer.svelte";

  let { linkedCode }: { linkedCode: string } = $props();

  const attempt = new Attempt();
  const code = $derived(linkedCode || recall("friends-rules", settings.rulesCode));
</script>

{#snippet live()}
  <section class="paper panel stack tight">
    <h2>{t("friends.live")}</h2>
    <p>{t(friendsServer ? "friends.live-line" : "friends.live-needs-server")}</p>
    <ToServer path="/friends/{encodeURIComponent(code)}" label={t("friends.live-open")} />
  </section>
{/snippet}

<Page title={t("home.friends")}>
  {#if friendsServer}{@render live()}{/if}
  <section class="paper panel stack tight">
    <h2>{t("friends.by-challenge")}</h2>
    <p>{t("friends.by-challenge-line")}</p>
    <button
      class={["button", { primary: !friendsServer }]}
      onclick={() => attempt.run(() => dealGame(code))}
    >
      {t("home.deal")}
    </button>
    <Alert message={attempt.error} />
  </section>
  <section class="paper panel stack tight">
    <h2>{t("friends.with-cards")}</h2>
    <p>{t("friends.with-cards-line")}</p>
    <a class="button" href={addressOf(linkedCode ? `/pad/${encodeURIComponent(code)}` : "/pad")}>
      {t("pad.door")}
    </a>
  </section>
  {#if !friendsServer}{@render live()}{/if}
  <PasteLink />
</Page>
