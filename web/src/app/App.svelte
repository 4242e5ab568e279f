<script lang="ts">
  import { unlockSoundOnGestures } from "../table/sound";
  import Page from "../ui/Page.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { t } from "../words/words.svelte";
  import { ignoreStrayDoubleClicks } from "./double-click";
  import NotLoaded from "./NotLoaded.svelte";
  import { prefetch } from "./prefetch";
  import { currentPath, followLink } from "./router.svelte";
  import { pageAt } from "./routes";
  import { settings } from "./settings.svelte";
  import { takeOver, takenOver } from "./takeover";

  ignoreStrayDoubleClicks();
  unlockSoundOnGestures();
  void takenOver.then(prefetch);

  // Only the page that was opened first has a prerendered copy to wait behind.
  const firstPath = currentPath();
  $effect(() => {
    if (currentPath() !== firstPath) takeOver();
  });

  // Held down, Enter would press each button that takes the focus in turn.
  function ignoreHeldEnter(event: KeyboardEvent) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }

  $effect(() => {
    document.documentElement.classList.toggle("four-colours", settings.fourColours);
  });
</script>

<svelte:window onkeydowncapture={ignoreHeldEnter} />
<svelte:document onclick={followLink} />

{#key currentPath()}
  {#await pageAt(currentPath()) then found}
    {#if found}
      <found.page arg={found.arg} />
    {:else}
      <Page title={t("app.not-found")}><Trouble message={t("app.not-found-text")} /></Page>
    {/if}
  {:catch}
    <NotLoaded />
  {/await}
{/key}
