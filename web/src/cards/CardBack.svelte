<svg viewBox="0 0 100 140" aria-hidden="true">
  <rect x=".4" y=".4" width="99.2" height="139.2" rx="7" fill="#fbf6ea" stroke="#8d8a84" stroke-width=".8" />
  <rect x="6" y="6" width="88" height="128" rx="2" fill="#c5312a" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
  }
</style>
