<!-- What the board is for. It is prerendered too, so it loads nothing itself. -->
<script lang="ts">
  import { t } from "../words/words.svelte";
</script>

<section class="paper panel stack tight">
  <h2>{t("analysis.about")}</h2>
  <ol>
    <li>{t("analysis.about-hand")}</li>
    <li>{t("analysis.about-plays")}</li>
    <li>{t("analysis.about-worth")}</li>
  </ol>
  <p class="soft">{t("analysis.about-more")}</p>
  <p class="soft keys">{t("analysis.about-keys")}</p>
</section>

<style>
  ol {
    padding-left: 1.4em;
    list-style: decimal;
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
