<!-- A phone with no connection cannot know that the game is over, so deals may follow its end. -->
<script lang="ts">
  import { t } from "../words/words.svelte";
  import type { Keeping } from "./keeping.svelte";

  let { keeping }: { keeping: Keeping } = $props();

  const count = $derived(keeping.pad.uncounted);
  const last = $derived(keeping.pad.rows.length - count);

  function removeRest() {
    for (const line of keeping.lines.slice(last).reverse()) keeping.remove(line);
  }
</script>

<div>
  <p><b>{t("pad.ask-rest", { last, count })}</b></p>
  <button class="button" onclick={removeRest}>{t("pad.remove-rest", { count })}</button>
  <button class="button" onclick={() => keeping.edit({ type: "count-rest" })}>
    {t("pad.count-rest", { count })}
  </button>
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 6px;
  }

  p {
    flex-basis: 100%;
  }

  .button {
    flex: 1 1 auto;
    border-color: currentColor;
  }
</style>
