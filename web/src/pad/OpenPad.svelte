<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { backTo } from "../club/between-pages.svelte";
  import RulesName from "../rules/RulesName.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Page from "../ui/Page.svelte";
  import Petals from "../ui/Petals.svelte";
  import Tool from "../ui/Tool.svelte";
  import { presetName } from "../words/terms";
  import { t } from "../words/words.svelte";
  import { keepScreenAwake } from "./awake";
  import Chart from "./Chart.svelte";
  import Correction from "./Correction.svelte";
  import Evening from "./Evening.svelte";
  import FollowDraw from "./FollowDraw.svelte";
  import Instructions from "./Instructions.svelte";
  import type { Keeping } from "./keeping.svelte";
  import LastChange from "./LastChange.svelte";
  import { faceValue, type Line } from "./lines";
  import Menu from "./Menu.svelte";
  import { winText } from "./names";
  import NextDeal from "./NextDeal.svelte";
  import Notices from "./Notices.svelte";
  import Rows from "./Rows.svelte";
  import Sharing from "./Sharing.svelte";
  import Standings from "./Standings.svelte";
  import Winner from "./Winner.svelte";

  let { keeping }: { keeping: Keeping } = $props();

  let open = $state<"share" | "menu" | null>(null);
  let correcting = $state.raw<Line | null>(null);

  const { pad, lines } = $derived(keeping);
  const entering = $derived(pad.may_write && !pad.over);
  const overAtFirst = untrack(() => pad.over);
  const correct = (line: Line) => (correcting = line);
  const inPlay = $derived(!pad.over);
  const club = $derived(pad.clubs?.at(0));
  const cameFrom = $derived(club ?? pad.dropped_by ?? undefined);
  const back = $derived(cameFrom && { label: t("evening.club"), href: backTo(cameFrom.id) });
  /** What the evening's tally takes from this pad. */
  const result = $derived(JSON.stringify([pad.names, pad.over && pad.totals]));

  onMount(() => keeping.listen());
  $effect(() => (inPlay ? keepScreenAwake() : undefined));
</script>

{#snippet evening()}
  {#if pad.has_earlier_games && !club}{#key result}<Evening {pad} />{/key}{/if}
{/snippet}

<Page wide title={t("pad.title")} line={presetName(pad.rules)} {back}>
  {#snippet tools()}
    {#if pad.may_write}
      <div data-once>
        <Tool
          icon="undo"
          label={t("pad.undo")}
          disabled={!keeping.undoable}
          onclick={() => keeping.undo()}
        />
      </div>
    {/if}
    <Tool icon="link" label={t("pad.share")} onclick={() => (open = "share")} />
    <Tool icon="more" label={t("pad.more")} onclick={() => (open = "menu")} />
  {/snippet}

  <div class={["pad", { entering }]} data-phase={pad.over ? "game-over" : "play"}>
    <header>
      <h2>{t("pad.printed-title")}</h2>
      <p>
        <RulesName rules={pad.rules} /> · {t("common.fewest-wins")}
      </p>
      {#if pad.over}<p><b>{winText(pad, pad.winners)}</b></p>{/if}
    </header>

    <div class="now">
      <div class="state">
        {#if !pad.over}<Standings {pad} stale={keeping.delayed} />{/if}
        <Notices {keeping} oncorrect={correct} />
        {#if pad.over}
          <Winner {keeping} />
          {#if !overAtFirst}<Petals />{/if}
        {:else}
          <Instructions {pad} played={lines.length} />
        {/if}
      </div>
      {#if entering}<NextDeal {keeping} />{/if}
      {#if pad.over}{@render evening()}{/if}
      <LastChange {keeping} />
    </div>

    <section class={["paper", "sheet", { empty: !lines.length }]} aria-label={t("table.scores")}>
      {#if lines.length}
        <Rows
          sheet={pad}
          {lines}
          unscored={(line) => faceValue(pad, line.entry)}
          onchoose={pad.may_write ? correct : undefined}
        />
        {#if pad.rows.length && !pad.final}<Chart {pad} />{/if}
      {:else}
        <p class="soft">{t("pad.no-deals")}</p>
      {/if}
    </section>
    {#if !pad.over}{@render evening()}{/if}
  </div>
</Page>

{#if cameFrom && !lines.length}<FollowDraw pad={pad.id} club={cameFrom.id} />{/if}

{#if correcting}
  <Correction {keeping} line={correcting} onclose={() => (correcting = null)} />
{:else if open === "menu"}
  <Menu {keeping} onclose={() => (open = null)} />
{:else if open === "share"}
  <Dialog title={t("pad.share-title")} onclose={() => (open = null)}><Sharing {keeping} /></Dialog>
{/if}

<style>
  .pad,
  .now,
  .state,
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 8px;
  }

  .pad {
    margin: -4px;
  }

  .now,
  .state {
    gap: 6px;
  }

  .sheet {
    gap: 16px;
    padding: 4px clamp(8px, 2vw, 16px) 8px;
    border-radius: var(--radius);
  }

  .empty {
    padding-block: 16px;
    text-align: center;
  }

  header {
    display: none;
  }

  @media screen and (min-width: 760px) {
    .pad {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 20px;
    }

    .now,
    .state {
      gap: 10px;
    }
  }

  /* A phone on its side has the height for the form and nothing above it. */
  @media screen and (min-width: 600px) and (max-height: 460px) {
    .pad,
    .entering .now {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 8px;
    }

    .pad {
      margin: -14px -12px;
    }

    .entering > * {
      grid-column: 1 / -1;
    }

    .entering .now {
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
    }
  }

  @media print {
    :global(html):has(.pad),
    .sheet {
      background: none;
      color: #000;
    }

    .pad,
    header {
      display: block;
      margin: 0 0 12px;
    }

    .now {
      display: none;
    }

    .sheet {
      display: block;
      padding: 0;
    }

    .sheet > :global(div) {
      max-width: 440px;
      margin: 24px auto 0;
      break-inside: avoid;
    }
  }
</style>
