<script lang="ts">
  import Text from "./Text.svelte";

  let {
    label,
    line,
    checked = $bindable(),
  }: { label: string; line?: string; checked: boolean } = $props();
</script>

<label>
  <span>
    <Text text={label} />
    {#if line}<span class="soft line"><Text text={line} /></span>{/if}
  </span>
  <input type="checkbox" role="switch" bind:checked />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 44px;
    padding: 4px 0;
    line-height: 1.35;
    text-align: start;
    cursor: pointer;
  }

  .line {
    display: block;
    font-size: 0.8125rem;
  }

  input {
    flex: none;
    width: 46px;
    height: 28px;
    border: 1px solid transparent;
    border-radius: 14px;
    appearance: none;
    background: radial-gradient(circle, #fff 10px, transparent 11px) 0 / 26px no-repeat #80879a;
    cursor: pointer;
    transition: background 0.15s;
  }

  input:checked {
    background-color: var(--green);
    background-position: 100%;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
