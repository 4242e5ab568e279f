<script lang="ts">
  interface Props {
    label: string;
    value: number;
    low: number;
    high: number;
    onchange: (value: number) => void;
  }

  let { label, value, low, high, onchange }: Props = $props();

  function changed({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.reportValidity()) onchange(input.valueAsNumber);
    else input.valueAsNumber = value;
  }
</script>

<label>
  {label}
  <input class="input" type="number" required min={low} max={high} {value} onchange={changed} />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    line-height: 1.35;
  }

  input {
    flex: none;
  }
</style>
