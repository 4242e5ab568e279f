<!-- Takes the felt's place once the last trick is over. Its `#headline` names it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    /** How its two parts share the width of a phone on its side. */
    sideways: string;
    /** Its last part brings the padding at the foot, so that it can stick there. */
    flush?: boolean;
    /** A wide screen has room for its two parts side by side. */
    wide?: boolean;
    children: Snippet;
  }

  let { sideways, flush = false, wide = false, children }: Props = $props();
</script>

<div>
  <section
    class={["paper panel", { flush, wide }]}
    style:--sideways={sideways}
    aria-labelledby="headline"
  >
    {@render children()}
  </section>
</div>

<style>
  div {
    display: flex;
    height: 100%;
    overflow-y: auto;
    background: url("../styles/waves.svg") center;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px 14px;
    width: min(620px, 100% - 12px);
    margin: auto;
    border-top: 4px solid var(--ochre);
  }

  .flush {
    gap: 10px;
    padding-bottom: 0;
  }

  @media (min-width: 900px) and (min-height: 461px) {
    .wide {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 24px;
      width: min(1040px, 100% - 24px);
    }
  }

  @media (max-height: 460px) and (min-width: 560px) {
    section {
      grid-template-columns: var(--sideways);
      align-items: center;
      width: min(800px, 100% - 12px);
      padding: 4px 10px;
    }

    .flush {
      padding-block: 6px;
    }
  }
</style>
