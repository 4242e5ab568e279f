<!-- A few doors that belong together, under one heading. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<section>
  <h2>{title}</h2>
  <div>{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 6px;
  }

  h2 {
    font-size: 1.05rem;
  }

  /* The gaps show the lines between the doors. */
  div {
    display: grid;
    grid-auto-rows: 1fr;
    gap: 1px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--line);
  }
</style>
