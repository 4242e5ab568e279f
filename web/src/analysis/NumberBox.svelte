<!-- A number of the setup. What is typed stays as typed, and each whole number is passed on. -->
<script lang="ts">
  import { t } from "../words/words.svelte";

  interface Props {
    label: string;
    value: number;
    text?: string;
    read: (text: string) => number | null;
    /** Adds a key for the sign, which a phone's number pad may lack. */
    signed?: boolean;
    onchange: (value: number) => void;
    onkeydown?: (event: KeyboardEvent) => void;
  }

  let { label, value, text = String(value), read, signed, onchange, onkeydown }: Props = $props();

  let typed = $state<string>();
  const bad = $derived(typed !== undefined && read(typed) === null);

  function type(now: string) {
    const number = read((typed = now));
    if (number !== null) onchange(number);
  }
</script>

<div>
  <label>
    <span class="soft">{label}</span>
    <input
      class="input number"
      inputmode="numeric"
      enterkeyhint="next"
      autocomplete="off"
      placeholder="0"
      aria-invalid={bad}
      bind:value={() => typed ?? text, type}
      onfocus={(event) => event.currentTarget.select()}
      onblur={() => (typed = bad ? typed : undefined)}
      {onkeydown}
    />
  </label>
  {#if signed}
    <button
      type="button"
      data-once
      aria-label={t("analysis.flip", { name: label })}
      onclick={() => onchange(0 - value)}
    >
      +/−
    </button>
  {/if}
  {#if bad}<p class="soft" role="alert">{t("analysis.whole-number")}</p>{/if}
</div>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  button {
    width: 100%;
    min-height: 32px;
    color: var(--text-soft);
    font-size: 0.8125rem;
  }
</style>
