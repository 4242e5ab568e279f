<script lang="ts">
  import { summarizeData } from "../api/data";
  import { Loading } from "../ui/loading.svelte";
  import Page from "../ui/Page.svelte";
  import { t } from "../words/words.svelte";
  import Bring from "./Bring.svelte";
  import Save from "./Save.svelte";
  import { thingsText } from "./things";

  const summary = new Loading(summarizeData);
  const things = $derived(summary.value && thingsText(summary.value));
  const holds = $derived(things ? t("data.holds", { things }) : t("data.holds-nothing"));
</script>

<Page title={t("data.title")}>
  <Save holds={summary.loaded ? holds : ""} />
  <Bring {holds} onprogress={summary.reload} />
</Page>
