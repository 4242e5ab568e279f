<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";
  import { without, type RulesDraft } from "./draft.svelte";

  let { draft }: { draft: RulesDraft } = $props();

  const { low, high } = $derived(draft.limits.reprieves);
  const reprieves = $derived(draft.options.reprieves);
  let totalField: HTMLInputElement;
  let lowerField: HTMLInputElement;
  let row = $state({ hasText: false, total: NaN, lower: NaN });
  const lawful = $derived(
    [row.total, row.lower].every(Number.isInteger) &&
      low <= row.lower &&
      row.lower < row.total &&
      row.total <= high,
  );

  function readRow() {
    // A number field reports text that is no number as an empty value.
    const hasText = [totalField, lowerField].some(
      (field) => field.value || field.validity.badInput,
    );
    row = { hasText, total: totalField.valueAsNumber, lower: lowerField.valueAsNumber };
  }

  function add() {
    draft.set("reprieves", { ...reprieves, [row.total]: row.lower });
    totalField.value = lowerField.value = "";
    readRow();
  }

  // What is on the screen must be what is dealt, so a row that is not added holds the draft back.
  $effect(() => {
    if (!row.hasText) return;
    const field = totalField;
    draft.badFields.set(field, t("chooser.reprieve-not-added"));
    return () => draft.badFields.delete(field);
  });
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
      bind:this={totalField}
      oninput={readRow}
    />
    →
    <input
      class="input"
      type="number"
      aria-label={t("chooser.reprieve-lower")}
      bind:this={lowerField}
      oninput={readRow}
    />
    <button type="button" class="button" disabled={!lawful} onclick={add}>
      {t("chooser.add")}
    </button>
  </div>
  {#if row.hasText && !lawful}<p class="soft" role="status">
      {t("chooser.reprieve-range", { high })}
    </p>{/if}
</fieldset>
