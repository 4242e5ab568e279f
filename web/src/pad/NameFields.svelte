<script lang="ts">
  import { t } from "../words/words.svelte";
  import { usualName } from "./names";

  let { names = $bindable(), count }: { names: string[]; count: number } = $props();

  const LONGEST_NAME = 40;

  function moveOn(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    // Enter also ends the conversion of Japanese text, which is not a wish to move on.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    const next = event.currentTarget.nextElementSibling;
    if (next instanceof HTMLElement) next.focus();
    else event.currentTarget.blur();
  }
</script>

<fieldset>
  <legend class="label">{t("pad.names")}</legend>
  <div>
    {#each { length: count }, seat (seat)}
      <input
        class="input"
        aria-label={usualName(seat)}
        placeholder={usualName(seat)}
        maxlength={LONGEST_NAME}
        autocomplete="off"
        autocapitalize="words"
        enterkeyhint={seat + 1 < count ? "next" : "done"}
        bind:value={names[seat]}
        onkeydown={moveOn}
      />
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
    margin-top: 4px;
  }
</style>
