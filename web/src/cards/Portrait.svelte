<script lang="ts">
  let { index }: { index: number } = $props();

  const GROUNDS = ['#c5312a', '#d9a441', '#24456e'];
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <circle cx="50" cy="50" r="50" fill={GROUNDS[index % GROUNDS.length]} />
  <ellipse cx="50" cy="52" rx="20" ry="26" fill="#fbf6ea" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
  }
</style>
