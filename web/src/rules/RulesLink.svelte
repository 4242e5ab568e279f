<script lang="ts">
  import Share from "../ui/Share.svelte";
  import { t } from "../words/words.svelte";

  let { code }: { code: string } = $props();
</script>

<div class="stack">
  <p>{t("chooser.link-line")}</p>
  <Share path="/r/{code}" label={t("chooser.link")} />
</div>
