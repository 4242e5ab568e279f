<!-- A few values side by side, of which one is chosen. -->
<script lang="ts" generics="T">
  import Text from "./Text.svelte";

  interface Props {
    label: string;
    values: readonly T[];
    name?: (value: T) => string;
    value: T;
  }

  let { label, values, name = String, value = $bindable() }: Props = $props();

  const group = $props.id();
</script>

<fieldset>
  <legend class="label"><Text text={label} /></legend>
  <div>
    {#each values as choice (choice)}
      <label>
        <input
          type="radio"
          name={group}
          checked={choice === value}
          onchange={() => (value = choice)}
        />
        <span><Text text={name(choice)} /></span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-top: 4px;
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding: 4px;
    border-radius: 8px;
    background: var(--paper-deep);
    color: var(--ink);
    font-size: 0.9375rem;
    line-height: 1.25;
    text-align: center;
  }

  label:has(:checked) {
    background: var(--indigo);
    color: var(--paper);
    font-weight: 600;
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    background: none;
    cursor: pointer;
  }

  @media (forced-colors: active) {
    input:checked {
      border: 3px solid;
    }
  }
</style>
