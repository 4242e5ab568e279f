<!-- A page that scrolls: the bar, then one column. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Bar from "./Bar.svelte";

  interface Props {
    title?: string;
    documentTitle?: string;
    line?: string;
    tools?: Snippet;
    back?: { label: string; href: string };
    wide?: boolean;
    children: Snippet;
  }

  let { title, documentTitle, line, tools, back, wide = false, children }: Props = $props();
</script>

<Bar {title} {documentTitle} {line} {tools} {back} />
<main class={["stack", { wide }]}>{@render children()}</main>

<style>
  main {
    max-width: 720px;
    margin: 0 auto;
    padding: clamp(10px, 3vw, 24px);
  }

  .wide {
    max-width: 1000px;
  }
</style>
