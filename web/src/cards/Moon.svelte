<script lang="ts">
  import art from "./deck.svg?url";
</script>

<svg viewBox="0 0 300 200" aria-hidden="true">
  <use href="{art}#moon" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
  }
</style>
