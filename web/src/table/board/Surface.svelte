<!-- The table itself: felt of the chosen colour under a lamp, in a wooden rim. -->
<script lang="ts">
  import { settings } from "../../app/settings.svelte";

  let { style }: { style: string } = $props();
</script>

<div class="surface" data-felt={settings.felt} {style}></div>

<style>
  .surface {
    --felt: #2e5686;
    padding: var(--rim, 6px);
    border-radius: var(--round);
    background: linear-gradient(#a5764a, #7d5230 45%, #63401f);
    box-shadow:
      inset 0 1px 0 #ffe6bd66,
      0 3px 0 #38220f,
      0 8px 18px #050b14a6;
    /* The nap is slow to paint. On a layer of its own, a moving card does not repaint it. */
    will-change: transform;
  }

  [data-felt="pine"] {
    --felt: #2b7351;
  }

  [data-felt="crimson"] {
    --felt: #8f2f3a;
  }

  [data-felt="charcoal"] {
    --felt: #4b515b;
  }

  .surface::before {
    content: "";
    display: block;
    height: 100%;
    border-radius: calc(var(--round) - var(--rim, 6px));
    outline: 1px solid var(--inlay, #e9c77b38);
    outline-offset: calc(-1.5 * var(--rim, 6px));
    background:
      url("../../styles/nap.svg"),
      radial-gradient(farthest-corner at 50% 46%, #ffffff17, #fff0 45%, #0000004d) var(--felt);
    box-shadow: inset 0 2px 7px #000000a6;
    transition: outline-color 0.15s;
  }
</style>
