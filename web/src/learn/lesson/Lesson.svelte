<!-- A lesson, from wherever this browser left off. -->
<script lang="ts">
  import { playScene } from "../../api/lesson";
  import { asFailure } from "../../api/transport";
  import type { Schemas } from "../../api/types";
  import Bar from "../../ui/Bar.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Loaded from "../../ui/Loaded.svelte";
  import Tool from "../../ui/Tool.svelte";
  import { t } from "../../words/words.svelte";
  import Steps from "../Steps.svelte";
  import Contents from "./Contents.svelte";
  import Milestone from "./Milestone.svelte";
  import type { Bookmark } from "./progress.svelte";
  import type { SceneState } from "./rehearsal.svelte";
  import Scene from "./Scene.svelte";

  interface Props {
    parts: Schemas["LessonPart"][];
    bookmark: Bookmark;
    /** The presets that have a lesson of their own. */
    presets: string[];
    /** The preset whose lesson this is, unless it is the first lesson. */
    game?: string;
  }

  let { parts, bookmark, presets, game }: Props = $props();

  const { progress, moveTo, markDone } = $derived(bookmark);

  let showsContents = $state(false);

  const steps = $derived(parts.flatMap((part) => [...part.scenes, part.name]));
  const at = $derived(steps.includes(progress.at) ? progress.at : steps[0]);
  const part = $derived(
    parts.find(({ name, scenes }) => [name, ...scenes].includes(at)) ?? parts[0],
  );
  const place = $derived(part.scenes.indexOf(at));
  const following = $derived(steps.at(steps.indexOf(at) + 1));

  // The next scene is fetched while this one is played, so that a slow line leaves no gap.
  const fetched: Record<string, SceneState> = {};
  const startOf = async (scene: string) => (fetched[scene] ??= await playScene(scene, []));
  $effect(() => {
    const next = part.scenes.at(place + 1);
    if (place >= 0 && next) startOf(next).catch(asFailure);
  });

  function choose(scene: string) {
    showsContents = false;
    moveTo(scene);
  }
</script>

{#snippet tools()}
  <Tool icon="book" label={t("lesson.contents")} onclick={() => (showsContents = true)} />
{/snippet}

{#if place < 0}
  <Bar title={t(game ? `preset.${game}` : "lesson.title")} {tools} />
  {#key at}<Milestone
      {part}
      isGame={!!game}
      ondone={() => markDone(part.name)}
      onnext={following ? () => moveTo(following) : undefined}
    />{/key}
{:else}
  <Bar title="{place + 1}/{part.scenes.length} {t(`lesson.${at}-title`)}" {tools} />
  <Steps count={part.scenes.length} at={place} />
  {#key at}
    <Loaded load={() => startOf(at)}>
      {#snippet children(start)}
        <Scene
          name={at}
          {start}
          ondone={() => markDone(at)}
          onnext={() => moveTo(following ?? part.name)}
        />
      {/snippet}
    </Loaded>
  {/key}
{/if}

{#if showsContents}
  <Dialog title={t("lesson.contents")} onclose={() => (showsContents = false)}>
    <Contents {parts} {at} {presets} {game} done={progress.done} onchoose={choose} />
  </Dialog>
{/if}
