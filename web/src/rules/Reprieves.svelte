<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";
  import { without, type RulesDraft } from "./draft.svelte";

  let { draft }: { draft: RulesDraft } = $props();

  const HIGHEST = 1000;

  const reprieves = $derived(draft.options.reprieves);
  let added = $state({ total: 100, lower: 50 });
  const lawful = $derived(
    [added.total, added.lower].every(Number.isInteger) &&
      0 <= added.lower &&
      added.lower < added.total &&
      added.total <= HIGHEST,
  );
</script>

<fieldset class="stack tight">
  <legend class="label">{t("chooser.reprieves")}</legend>
  <p class="soft">{t("chooser.reprieves-line")}</p>
  <div class="row">
    {#each Object.entries(reprieves) as [total, lower] (total)}
      <button
        type="button"
        class="button small"
        aria-label={t("chooser.drop", { item: `${total} → ${lower}` })}
        onclick={() => draft.set("reprieves", without(reprieves, total))}
      >
        {total} → {lower}<Icon name="close" />
      </button>
    {/each}
  </div>
  <div class="row">
    <input
      class="input"
      type="number"
      aria-label={t("chooser.reprieve-total")}
      bind:value={added.total}
    />
    →
    <input
      class="input"
      type="number"
      aria-label={t("chooser.reprieve-lower")}
      bind:value={added.lower}
    />
    <button
      type="button"
      class="button"
      disabled={!lawful}
      onclick={() => draft.set("reprieves", { ...reprieves, [added.total]: added.lower })}
    >
      {t("chooser.add")}
    </button>
  </div>
  {#if !lawful}<p class="soft" role="status">
      {t("chooser.reprieve-range", { high: HIGHEST })}
    </p>{/if}
</fieldset>
