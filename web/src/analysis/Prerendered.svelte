<!-- The board's page as crawlers and readers without scripts find it. -->
<script lang="ts">
  import Page from "../ui/Page.svelte";
  import { t } from "../words/words.svelte";
  import About from "./About.svelte";
</script>

<Page title={t("home.board")}><About /></Page>
