<script lang="ts">
  import { getLesson } from "../../api/lesson";
  import Loaded from "../../ui/Loaded.svelte";
  import Lesson from "./Lesson.svelte";
</script>

<Loaded wholePage load={getLesson}>
  {#snippet children({ parts })}<Lesson {parts} />{/snippet}
</Loaded>
