<!-- Where phones can reach this server, shown to whoever sits at the computer that runs it. -->
<script lang="ts">
  import Share from "../ui/Share.svelte";
  import { t } from "../words/words.svelte";

  let { publicUrl }: { publicUrl: string } = $props();
</script>

{#if new URL(publicUrl).origin !== location.origin}
  <section class="paper panel stack tight">
    <h2>{t("home.other-devices")}</h2>
    <Share path="/" label={t("home.other-devices")} />
  </section>
{/if}

<style>
  section {
    align-self: center;
    width: min(100%, 420px);
    text-align: center;
  }
</style>
