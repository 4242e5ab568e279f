<!-- The top of every page: the way home, the title, the page's own tools, and the settings. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { prerenderedPath } from "../app/addresses";
  import { currentPath } from "../app/router.svelte";
  import SettingsDialog from "../app/SettingsDialog.svelte";
  import { LANGUAGE_NAMES, language, setLanguage, t } from "../words/words.svelte";
  import Tool from "./Tool.svelte";

  interface Props {
    title?: string;
    /** For the tab and for search engines, where it is not the title. */
    documentTitle?: string;
    /** Follows the title where there is room for all of it. */
    aside?: string;
    line?: string;
    tools?: Snippet;
    /** The page that this one belongs to, which takes the place of the way home. */
    back?: { label: string; href: string };
  }

  let { title, documentTitle, aside, line, tools, back }: Props = $props();

  let showsSettings = $state(false);
  const other = $derived(language() === "ja" ? "en" : "ja");

  $effect(() => {
    document.title = documentTitle ?? (title ? `${title} – ${t("app.title")}` : t("app.title"));
  });
</script>

<header>
  {#if back}
    <Tool icon="back" {...back} />
  {:else if currentPath() !== "/"}
    <Tool
      icon="home"
      label={t("app.home")}
      href={import.meta.env.SSR ? prerenderedPath("/", language()) : "/"}
    />
  {/if}
  <div class="title">
    {#if title}
      <h1 class={line ? "what-fits" : "alone"}>
        <span class={{ clipped: line }}>{title}</span>
        {#if aside}<span>{aside}</span>{/if}
      </h1>
    {/if}
    {#if line}<p>{line}</p>{/if}
  </div>
  {#if tools}
    {@render tools()}
  {:else}
    <div lang={other}>
      <Tool
        icon="globe"
        label={LANGUAGE_NAMES[other]}
        href={import.meta.env.SSR ? prerenderedPath(currentPath(), other) : undefined}
        onclick={() => setLanguage(other)}
      />
    </div>
  {/if}
  <Tool icon="settings" label={t("app.settings")} onclick={() => (showsSettings = true)} />
</header>

{#if showsSettings}
  <SettingsDialog onclose={() => (showsSettings = false)} />
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    min-height: 48px;
    padding: 0 clamp(2px, 1vw, 12px);
    background: var(--cloth-deep);
  }

  .title {
    flex: 1;
    min-width: 0;
    padding: 0 6px;
  }

  /* A title and its line share 48px, so big text enlarges them only so far. */
  h1 {
    column-gap: 0.8em;
    font-size: min(0.9375rem, max(16px, 2.5vw), 20px);
  }

  h1.alone {
    font-size: min(1.125rem, max(18px, 4vw));
    line-height: 1.15;
  }

  /* A preset's long name takes a second line, for which there is just room. */
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    color: var(--text-soft);
    font-size: clamp(11px, 3.1vw, 12px);
    line-height: 1.1;
  }

  @media print {
    header {
      display: none;
    }
  }
</style>
