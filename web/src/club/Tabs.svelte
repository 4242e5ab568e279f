<!-- A club's main page. Its address follows the tab and the season, for a reload and for Back. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { showAddress } from "../app/router.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon, { type IconName } from "../ui/Icon.svelte";
  import Offline from "../ui/Offline.svelte";
  import Page from "../ui/Page.svelte";
  import Tool from "../ui/Tool.svelte";
  import { presetName } from "../words/terms";
  import { t } from "../words/words.svelte";
  import { rememberTab } from "./between-pages.svelte";
  import Games from "./Games.svelte";
  import Menu from "./Menu.svelte";
  import News from "./News.svelte";
  import type { OpenClub } from "./open-club.svelte";
  import Roster from "./Roster.svelte";
  import Season from "./Season.svelte";
  import SeasonChoice from "./SeasonChoice.svelte";
  import Sharing from "./Sharing.svelte";
  import { shownSeason } from "./terms";
  import Tonight from "./Tonight.svelte";

  interface Props {
    club: OpenClub;
    firstTab?: string;
    firstSeason?: string;
  }

  let { club, firstTab, firstSeason }: Props = $props();

  const ICONS: Record<string, IconName> = {
    tables: "cards",
    standings: "crown",
    games: "scores",
    roster: "friends",
  };

  const view = $derived(club.view);
  let tab = $state(untrack(() => firstTab ?? (view.may_write ? "tables" : "standings")));
  let chosen = $state(untrack(() => firstSeason));
  let open = $state<"share" | "menu" | null>(null);
  const season = $derived(shownSeason(view, chosen));
  const path = $derived(chosen ? club.path(tab, chosen) : club.path(tab));

  function show(wantedTab: string, wantedSeason: string | undefined) {
    [tab, chosen] = [wantedTab, wantedSeason];
    showAddress(path);
  }

  $effect(() => rememberTab(view.id, path));
  untrack(() => club.follow());
</script>

<Page title={view.name} line={presetName(view.rules)}>
  {#snippet tools()}
    <Tool icon="link" label={t("pad.share")} onclick={() => (open = "share")} />
    {#if view.may_write}
      <Tool icon="more" label={t("pad.more")} onclick={() => (open = "menu")} />
    {/if}
  {/snippet}

  <Offline inFlow connected={club.connected} />
  <nav aria-label={t("club.title")}>
    {#each Object.entries(ICONS) as [name, icon] (name)}
      <button aria-current={tab === name ? "page" : undefined} onclick={() => show(name, chosen)}>
        <Icon name={icon} />{t(`club.tab-${name}`)}
      </button>
    {/each}
  </nav>

  {#if tab === "tables"}
    <Tonight {club} />
  {:else if tab === "roster"}
    <Roster {club} />
  {:else}
    <SeasonChoice club={view} bind:season={() => season, (id) => show(tab, id)} />
    {#key season}
      {#if tab === "games"}<Games {club} {season} />{:else}<Season {club} {season} />{/if}
    {/key}
  {/if}
</Page>
<News {club} />

{#if open === "menu"}
  <Menu
    {club}
    {season}
    onseason={() => show("standings", undefined)}
    onclose={() => (open = null)}
  />
{:else if open === "share"}
  <Dialog title={t("pad.share-title")} onclose={() => (open = null)}><Sharing {club} /></Dialog>
{/if}

<style>
  nav {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    margin-bottom: -4px;
    border-radius: var(--radius);
    background: var(--cloth-deep);
  }

  button {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2px;
    min-height: 52px;
    border-radius: var(--radius);
    color: var(--text-soft);
    font-size: min(0.8125rem, 4vw);
    line-height: 1.2;
  }

  [aria-current] {
    border-bottom: 3px solid var(--ochre);
    padding-top: 3px;
    background: var(--cloth-light);
    color: var(--text);
    font-weight: 700;
  }

  @media print {
    nav {
      display: none;
    }

    :global(html):has(nav),
    :global(html):has(nav) :global(.paper) {
      background: none;
      color: #000;
    }
  }
</style>
