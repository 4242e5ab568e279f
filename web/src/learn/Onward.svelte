<!-- The one way on after a verdict. It takes the focus, so Enter presses it. -->
<script lang="ts">
  let { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button
  class="button primary"
  {onclick}
  {@attach (button) => button.focus({ preventScroll: true })}
>
  {label}
</button>

<style>
  button {
    flex: none;
    min-width: 128px;
    min-height: 48px;
    margin: 0 6px;
    font-size: 1.0625rem;
  }
</style>
