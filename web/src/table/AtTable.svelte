<!-- Everything at a table: the lobby, the play and the summaries, under one bar. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { boardOf } from "../analysis/address";
  import { dayOf } from "../api/daily";
  import { reviewOf } from "../coach/terms";
  import Bubbles from "../friends/Bubbles.svelte";
  import Lobby from "../friends/Lobby.svelte";
  import ReactionPicker from "../friends/ReactionPicker.svelte";
  import { shareProfile } from "../friends/share-profile.svelte";
  import { noteFinishedGame } from "../home/deal";
  import Rulebook from "../rules/Rulebook.svelte";
  import Bar from "../ui/Bar.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Offline from "../ui/Offline.svelte";
  import Tool from "../ui/Tool.svelte";
  import { presetName } from "../words/terms";
  import { t } from "../words/words.svelte";
  import MoonChoice from "./MoonChoice.svelte";
  import { isShared } from "./names";
  import Play from "./Play.svelte";
  import Scores from "./Scores.svelte";
  import { onUndoKey } from "./shortcuts";
  import type { Sitting } from "./sitting.svelte";
  import Summary from "./Summary.svelte";

  let { sitting }: { sitting: Sitting } = $props();

  let open = $state<"rules" | "scores" | "reactions" | null>(null);
  const close = () => (open = null);

  const table = $derived(sitting.table);
  const deal = $derived.by(() => {
    if (dayOf(table)) return t("home.daily");
    const [number, deals] = [table.deal + 1, table.rules.deals];
    if (table.tiebreak) return t("table.tiebreak", { number });
    return deals && deals > 1 ? t("table.deal-of", { number, deals }) : t("table.deal", { number });
  });
  const board = $derived(boardOf(table));
  const line = $derived.by(() => {
    if (board) return t("analysis.playing-on");
    return t(reviewOf(table) ? "review.playing-on" : "common.fewest-wins");
  });

  function undo() {
    if (table.can_undo && !sitting.busy) void sitting.move({ undo: true });
  }

  onMount(() => sitting.listen());
  shareProfile(() => sitting);

  $effect(() => noteFinishedGame(table));
</script>

<svelte:window onkeydown={onUndoKey(undo)} />

{#snippet tools()}
  {#if board}<Tool icon="cards" label={t("analysis.board-short")} href={board} />{/if}
  {#if isShared(table)}
    <Tool icon="speech" label={t("reaction.title")} onclick={() => (open = "reactions")} />
  {/if}
  <Tool icon="scores" label={t("table.scores")} onclick={() => (open = "scores")} />
  <Tool icon="book" label={t("app.rules")} onclick={() => (open = "rules")} />
{/snippet}

<Offline connected={sitting.connected} />
{#if table.phase === "waiting"}
  <Lobby {sitting} onrules={() => (open = "rules")} />
{:else}
  <Bar title={deal} aside={presetName(table.rules)} {line} {tools} />
  <main data-phase={table.phase} aria-busy={sitting.busy}>
    {#if table.result}
      <Summary {sitting} result={table.result} />
    {:else if table.phase === "choose"}
      <MoonChoice {sitting} />
    {:else}
      <Play {sitting} />
    {/if}
  </main>
  {#if isShared(table)}<Bubbles {sitting} />{/if}
  <div class="unseen" role="log">
    {#each sitting.narration as line (line.seq)}<p>{line.text}</p>{/each}
  </div>
{/if}

{#if open === "rules"}
  <Dialog wide title={presetName(table.rules)} onclose={close}>
    <Rulebook code={table.rules.code} />
  </Dialog>
{:else if open === "scores"}
  <Dialog title={t("table.scores")} onclose={close}><Scores {sitting} /></Dialog>
{:else if open === "reactions"}
  <Dialog title={t("reaction.title")} onclose={close}>
    <ReactionPicker {sitting} onsaid={() => document.querySelector("dialog")?.close()} />
  </Dialog>
{/if}

<style>
  main {
    height: calc(100dvh - 48px);
    min-height: 270px;
  }

  .unseen {
    top: 0;
  }
</style>
