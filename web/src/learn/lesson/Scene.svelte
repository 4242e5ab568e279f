<!-- One tiny deal on the real table. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Move } from "../../api/types";
  import Board from "../../table/board/Board.svelte";
  import { paced } from "../../table/pace";
  import ResultTable from "../../table/ResultTable.svelte";
  import { Attempt } from "../../ui/attempt.svelte";
  import Petals from "../../ui/Petals.svelte";
  import { say, t } from "../../words/words.svelte";
  import { cardsOf } from "../move";
  import Onward from "../Onward.svelte";
  import RankLadder from "./RankLadder.svelte";
  import { Rehearsal, type SceneState } from "./rehearsal.svelte";
  import Stage from "../Stage.svelte";
  import Toll from "./Toll.svelte";

  interface Props {
    name: string;
    start: SceneState;
    ondone: () => void;
    onnext: () => void;
  }

  let { name, start, ondone, onnext }: Props = $props();

  const SWEEP_MS = 380;

  const attempt = new Attempt();
  // Someone who has just arrived should have a card to play, and nothing to wait for.
  const isFirst = $derived(name === "trick");
  const rehearsal = untrack(() => new Rehearsal(name, start, isFirst));
  let leaving = $state<ReturnType<typeof setTimeout>>();

  const table = $derived(rehearsal.playback.table);
  const verdict = $derived(rehearsal.shown.verdict);
  const busy = $derived(attempt.busy || rehearsal.playing || leaving !== undefined);

  $effect(() => {
    if (verdict?.right) untrack(ondone);
  });

  onDestroy(() => {
    rehearsal.playback.stop();
    clearTimeout(leaving);
  });

  function onmove(move: Move) {
    void attempt.run(() => rehearsal.move(cardsOf(move)));
  }

  function leave() {
    leaving ??= setTimeout(onnext, table.trick.cards.length ? paced(SWEEP_MS) : 0);
  }
</script>

{#snippet ladder()}<RankLadder />{/snippet}

{#snippet onward()}
  {#if verdict?.right}
    <Onward label={t("lesson.next")} onclick={leave} />
  {:else if verdict}
    <Onward label={t("lesson.again")} onclick={() => rehearsal.tryAgain(verdict.keep)} />
  {/if}
{/snippet}

<Stage
  text={say(verdict?.text ?? rehearsal.shown.idea)}
  task={verdict ? undefined : say(rehearsal.shown.task)}
  right={verdict?.right ?? null}
  aid={isFirst ? ladder : undefined}
  {busy}
>
  {#if verdict && table.result}
    {#if verdict.right}<Petals />{/if}
    <div class="result paper panel">
      <ResultTable {table} result={table.result} />
      <p class="soft">{t("common.fewest-wins")}</p>
      {@render onward()}
    </div>
  {:else}
    <Board
      staged
      {table}
      {onmove}
      busy={busy || verdict !== null}
      sweeping={rehearsal.playback.sweeping || leaving !== undefined}
      notice={attempt.error}
      action={onward}
    />
    {#if verdict}<Toll {table} />{/if}
  {/if}
</Stage>
<div class="unseen" role="log">
  {#each rehearsal.narration as line, place (place)}<p>{line}</p>{/each}
</div>

<style>
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    width: min(100% - 12px, 720px);
    margin: 10px auto;
  }

  .unseen {
    top: 0;
  }

  @media (max-height: 460px) {
    .result {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      gap: 0 8px;
      margin-block: 6px 0;
      padding-block: 4px;
    }

    .result p {
      grid-row: 2;
    }

    .result :global(.scores :is(th, td)) {
      padding-block: 1px;
    }
  }
</style>
