<script lang="ts">
  import type { ComponentProps } from "svelte";
  import NumberInput from "./NumberInput.svelte";

  let field: ComponentProps<typeof NumberInput> = $props();
</script>

<label>{field.label}<NumberInput {...field} /></label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    line-height: 1.35;
  }

  label :global(input) {
    flex: none;
  }
</style>
