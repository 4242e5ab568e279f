<!-- A preset's lesson. `/learn` alone is the first lesson for a newcomer, and else all learning. -->
<script lang="ts">
  import { getLesson } from "../../api/lesson";
  import NotLoaded from "../../app/NotLoaded.svelte";
  import { DEFAULT_RULES, settings } from "../../app/settings.svelte";
  import Loaded from "../../ui/Loaded.svelte";
  import Page from "../../ui/Page.svelte";
  import Trouble from "../../ui/Trouble.svelte";
  import { t } from "../../words/words.svelte";
  import { gameBookmark } from "./game-progress.svelte";
  import Lesson from "./Lesson.svelte";
  import { isNewcomer, markDone, moveTo, progress } from "./progress.svelte";

  let { arg }: { arg: string } = $props();

  // It is settled once, since the lesson itself ends someone's being a newcomer.
  const knowsTheRules = !isNewcomer();

  async function load() {
    const { parts, games } = await getLesson();
    const presets = games.map(({ preset }) => preset);
    if (!arg || arg === DEFAULT_RULES) {
      // The basics end by offering a game. Whoever has played it comes back for the rest.
      if (progress.at === parts[0].name && settings.hasFinishedGame) moveTo(parts[1].scenes[0]);
      return { parts, presets, bookmark: { progress, moveTo, markDone } };
    }
    const game = games.find(({ preset }) => preset === arg);
    return game && { parts: [game], presets, bookmark: gameBookmark(arg, game.scenes), game: arg };
  }
</script>

{#if !arg && knowsTheRules}
  {#await import("../course/CoursePage.svelte") then { default: CoursePage }}
    <CoursePage arg="" />
  {:catch}
    <NotLoaded />
  {/await}
{:else}
  <Loaded wholePage load={async () => ({ lesson: await load() })}>
    {#snippet children({ lesson })}
      {#if lesson}
        <Lesson {...lesson} />
      {:else}
        <Page title={t("app.not-found")}><Trouble message={t("app.not-found-text")} /></Page>
      {/if}
    {/snippet}
  </Loaded>
{/if}
