<script lang="ts">
  import art from "./deck.svg?url";
  import { WAVES } from "./waves";
</script>

<svg class="card-back" viewBox="0 0 100 140" aria-hidden="true">
  <rect
    x=".4"
    y=".4"
    width="99.2"
    height="139.2"
    rx="7"
    fill="#fbf6ea"
    stroke="#8d8a84"
    stroke-width=".8"
  />
  <rect x="6" y="6" width="88" height="128" fill="#c5312a" />
  <svg x="6" y="6" width="88" height="128">
    <path d={WAVES} fill="none" stroke="#efb98a" stroke-width="1.1" />
  </svg>
  <use href="{art}#back-crest" />
</svg>

<style>
  .card-back {
    display: block;
    width: 100%;
    height: auto;
  }
</style>
