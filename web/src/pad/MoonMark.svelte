<!-- Drawn in place, so that it shows with the connection down. -->
<script lang="ts">
  let { label, sun = false }: { label?: string; sun?: boolean } = $props();
</script>

<svg viewBox="-10 -10 20 20" role={label && "img"} aria-label={label} aria-hidden={!label}>
  {#if sun}
    <circle r="8" fill="var(--vermilion)" />
  {:else}
    <path d="M2-8.5A8.7 8.7 0 1 0 8.5 3 7.5 7.5 0 0 1 2-8.5" fill="#c98f1d" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    vertical-align: -0.17em;
  }
</style>
