<!-- Shows that Python is on its way to someone who waits, unless it comes before they would notice. -->
<script lang="ts">
  import { currentPath } from "../app/router.svelte";
  import { t } from "../words/words.svelte";
  import type { Waiting } from "./waiting.svelte";

  let { waiting, retry }: { waiting: Waiting; retry: () => void } = $props();

  const download = $derived(waiting.downloads.app ?? waiting.downloads.search);
  const isWaiting = $derived(waiting.job || [...waiting.requests.values()].includes(currentPath()));
  const holdsUp = $derived(download !== null && isWaiting);
  const isUnderWay = $derived(download?.state !== "gone" && download?.state !== "stopped");
  let shown = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (shown = holdsUp), holdsUp ? 800 : 0);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window ononline={retry} />

{#if shown && download}
  <aside class={["paper", { quiet: isUnderWay && currentPath() === "/" }]} data-downloading>
    {#if download.state === "gone"}
      <p role="alert">{t("device.download-gone")}</p>
      <button class="button small" onclick={() => location.reload()}>{t("device.reload")}</button>
    {:else if download.state === "stopped"}
      <p role="alert">{t("device.download-failed")}</p>
      <button class="button small" onclick={retry}>{t("app.retry")}</button>
    {:else if download.state === "starting"}
      <!-- An animation here would take the processor from Python. -->
      <p role="status">{t("device.starting")}</p>
    {:else}
      <label>
        {t("device.downloading", { percent: download.percent })}
        <small>{t("device.download-once")}</small>
        <progress max="100" value={download.percent}></progress>
      </label>
    {/if}
  </aside>
{/if}

<style>
  /* Just under the bar, since the hand and the main buttons lie at the foot. */
  aside {
    position: fixed;
    inset: 52px 12px auto;
    z-index: 50;
    display: flex;
    align-items: center;
    gap: 12px;
    max-width: 400px;
    margin: 0 auto;
    padding: 8px 12px;
    border-radius: 10px;
    box-shadow: 0 2px 12px rgb(0 0 0 / 40%);
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    pointer-events: none;
  }

  /* The first screen works without Python, so until a game is asked for, its empty bar has this. */
  :global(body:not(:has([aria-busy="true"]))) .quiet {
    inset: 0 auto auto 0;
    width: min(100% - 130px, 260px);
    height: 48px;
    padding: 0 10px;
    border-radius: 0 0 10px;
    background: var(--cloth-deep);
    color: var(--paper);
    box-shadow: none;
    font-size: 12px;

    small {
      display: none;
    }

    progress {
      accent-color: var(--ochre);
    }
  }

  label,
  p {
    display: grid;
    flex: 1;
  }

  progress {
    width: 100%;
    accent-color: var(--ink);
  }

  button {
    flex: none;
    pointer-events: auto;
  }
</style>
