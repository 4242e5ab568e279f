<!-- Where a personal link lands. It asks first: a link that someone else sent would join their history. -->
<script lang="ts">
  import { claimPersonalLink } from "../api/site";
  import { go } from "../app/router.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Page from "../ui/Page.svelte";
  import { t } from "../words/words.svelte";

  const attempt = new Attempt();

  async function claim() {
    const [token, ...path] = location.hash.slice(1).split("/");
    await claimPersonalLink(token);
    go(`/${path.filter((part) => /^[\w.~-]+$/.test(part)).join("/")}`, { replace: true });
  }
</script>

<Page title={t("friends.claim-title")}>
  <div class="paper panel stack">
    <p>{t("friends.claim-line")}</p>
    <button class="button primary large" onclick={() => attempt.run(claim)}>
      {t("friends.claim")}
    </button>
    <Alert message={attempt.error} />
  </div>
</Page>
