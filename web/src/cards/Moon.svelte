<svg viewBox="0 0 300 200" aria-hidden="true">
  <circle cx="150" cy="100" r="84" fill="#f6e7b8" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
  }
</style>
