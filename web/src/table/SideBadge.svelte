<!-- A side's letter on its colour, so that neither alone has to tell the sides apart. -->
<script lang="ts">
  import { sideColour, sideLetter, sideName } from "./sides";

  let { side }: { side: number } = $props();
</script>

<b role="img" aria-label={sideName(side)} style:background={sideColour(side)}>
  {sideLetter(side)}
</b>

<style>
  b {
    display: inline-block;
    flex: none;
    width: 1.3em;
    border-radius: 0.3em;
    color: var(--ink);
    line-height: 1.1;
    text-align: center;
  }
</style>
