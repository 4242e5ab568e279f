<script lang="ts">
  import { onMount, untrack } from "svelte";
  import RulesName from "../rules/RulesName.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Page from "../ui/Page.svelte";
  import Petals from "../ui/Petals.svelte";
  import Tool from "../ui/Tool.svelte";
  import { presetName } from "../words/terms";
  import { t } from "../words/words.svelte";
  import Chart from "./Chart.svelte";
  import Correction from "./Correction.svelte";
  import Done from "./Done.svelte";
  import type { Keeping } from "./keeping.svelte";
  import { faceValue, type Line } from "./lines";
  import Menu from "./Menu.svelte";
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
  const overAtFirst = untrack(() => pad.over);
  const correct = (line: Line) => (correcting = line);

  onMount(() => keeping.listen());
</script>

<Page wide title={t("pad.title")} line={presetName(pad.rules)}>
  {#snippet tools()}
    {#if pad.may_write}
      <Tool
        icon="undo"
        label={t("pad.undo")}
        disabled={!keeping.undoable}
        onclick={() => keeping.undo()}
      />
    {/if}
    <Tool icon="link" label={t("pad.share")} onclick={() => (open = "share")} />
    <Tool icon="more" label={t("pad.more")} onclick={() => (open = "menu")} />
  {/snippet}

  <div class="pad">
    <header>
      <h2>{t("pad.printed-title")}</h2>
      <p>
        <RulesName rules={pad.rules} /> · {t("common.fewest-wins")}
      </p>
      {#if pad.over}
        {const names = $derived(pad.winners.map((seat) => pad.names[seat]))}
        <p><b>{t("pad.wins", { names, count: names.length })}</b></p>
      {/if}
    </header>

    <div class="now">
      {#if !pad.over}<Standings {pad} stale={keeping.delayed} />{/if}
      <Notices {keeping} oncorrect={correct} />
      {#if pad.over}
        <Winner {keeping} />
        {#if !overAtFirst}<Petals />{/if}
      {:else}
        <NextDeal {keeping} />
      {/if}
      <Done {keeping} />
    </div>

    <section class={["paper", "sheet", { empty: !lines.length }]} aria-label={t("table.scores")}>
      {#if lines.length}
        <Rows
          sheet={pad}
          {lines}
          unscored={(line) => faceValue(pad, line.entry)}
          onchoose={pad.may_write ? correct : undefined}
        />
        {#if pad.rows.length}<Chart {pad} />{/if}
      {:else}
        <p class="soft">{t("pad.no-deals")}</p>
      {/if}
    </section>
  </div>
</Page>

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
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 8px;
  }

  .pad {
    margin: -4px;
  }

  .now {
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

    .now {
      gap: 10px;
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
