<!-- `/course[/<chapter>]`: all that there is to learn, or one chapter of the course. -->
<script lang="ts">
  import { getChapter, getCourse } from "../../api/course";
  import Loaded from "../../ui/Loaded.svelte";
  import { courseWords, t } from "../../words/words.svelte";
  import Awaited from "../Awaited.svelte";
  import Chapter from "./Chapter.svelte";
  import Learning from "./Learning.svelte";

  let { arg: name }: { arg: string } = $props();
</script>

{#if name}
  <Loaded wholePage load={() => Promise.all([getChapter(name), courseWords()])}>
    {#snippet meanwhile()}<Awaited title={t("home.course")} />{/snippet}
    {#snippet children([chapter])}<Chapter {name} {chapter} />{/snippet}
  </Loaded>
{:else}
  <Loaded wholePage load={() => Promise.all([getCourse(), courseWords()])}>
    {#snippet children([{ chapters }])}<Learning {chapters} />{/snippet}
  </Loaded>
{/if}
