<script lang="ts">
  import { t } from "../words/words.svelte";
  import type { RulesInfo } from "../api/types";
  import { filledIn, usualName } from "./names";
  import { sideNames } from "./sides";

  let { names = $bindable(), options }: { names: string[]; options: RulesInfo["options"] } =
    $props();

  const count = $derived(options.players);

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
  <!-- With teams, each column is a side. -->
  <div style:--columns={options.teams || 2}>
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
  {#if options.teams}
    {const sides = $derived(sideNames({ names: filledIn(names, count), rules: { options } }))}
    <p class="soft">{t("pad.sides", { sides: sides.join(t("pad.versus")) })}</p>
  {/if}
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 6px;
    margin-top: 4px;
  }

  p {
    margin-top: 6px;
    overflow-wrap: anywhere;
  }
</style>
