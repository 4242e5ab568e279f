<!-- In place of a position that is on its way, which can take seconds on a phone. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Bar from "../ui/Bar.svelte";
  import { t } from "../words/words.svelte";
  import { learningPath } from "./lesson/progress.svelte";

  let { title }: { title: string } = $props();

  // A quick answer comes before the words do.
  let isLate = $state(false);
  onMount(() => {
    const timer = setTimeout(() => (isLate = true), 600);
    return () => clearTimeout(timer);
  });
</script>

{#snippet tools()}{/snippet}

<Bar {title} {tools} back={{ label: t("lesson.learning"), href: learningPath() }} />
<p class="soft" role="status">{isLate ? t("puzzle.coming") : ""}</p>

<style>
  p {
    margin-top: 30vh;
    text-align: center;
  }
</style>
