<!-- In place of a page whose script could not be fetched. -->
<script lang="ts">
  import { getServer } from "../api/site";
  import { Loading } from "../ui/loading.svelte";
  import Page from "../ui/Page.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { t } from "../words/words.svelte";

  const server = new Loading(getServer);
  let wasDown = false;

  // A browser fetches a failed script again only after a reload. Reloading while the server has
  // been up all along could go on for ever.
  $effect(() => {
    if (server.failure) wasDown = true;
    else if (wasDown) location.reload();
  });
</script>

<Page title={t("app.title")}>
  <Trouble
    message={t(import.meta.env.MODE === "site" ? "device.download-failed" : "app.unreachable")}
    retry={() => location.reload()}
  />
</Page>
