<script lang="ts">
  interface Props {
    label: string;
    accept: string;
    primary?: boolean;
    onchoose: (file: File) => Promise<unknown>;
  }

  let { label, accept, primary = false, onchoose }: Props = $props();

  async function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    await onchoose(file);
    input.value = ""; // so that the same file, once mended, can be chosen again
  }
</script>

<label class={["button", { primary }]}>
  {label}
  <input type="file" class="unseen" {accept} onchange={(event) => choose(event.currentTarget)} />
</label>

<style>
  label {
    position: relative;
    flex: none;
    cursor: pointer;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
</style>
