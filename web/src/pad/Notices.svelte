<!-- What needs the table's attention: waiting edits, a question, two phones at odds, a miscount. -->
<script lang="ts">
  import Alert from "../ui/Alert.svelte";
  import { pointsText } from "../words/terms";
  import { say, t } from "../words/words.svelte";
  import type { Keeping } from "./keeping.svelte";
  import type { Line } from "./lines";
  import Name from "./Name.svelte";

  let { keeping, oncorrect }: { keeping: Keeping; oncorrect: (line: Line) => void } = $props();

  const { pad, lines, waiting } = $derived(keeping);
  const settling = $derived(waiting.flatMap((edit) => (edit.type === "settle" ? [edit.row] : [])));
  const disputed = $derived(
    lines.find((line) => line.row?.rivals.length && !settling.includes(line.id)),
  );
  const asked = $derived(lines.find((line) => line.row?.question));
  const last = $derived(lines.at(-1));

  function answer({ id, entry }: Line, fact: string, yes: boolean) {
    const answers = { ...entry.answers, [fact]: yes };
    keeping.edit({ type: "correct", row: id, entry: { ...entry, answers } });
  }
</script>

{#snippet deal(points: number[])}
  {#each points as each, seat (seat)}
    <span class="seat">
      <small><Name name={pad.names[seat]} /></small>
      <span class="number">{pointsText(pad.rules, each)}</span>
    </span>
  {/each}
{/snippet}

<div role="status" class="notices">
  {#if keeping.delayed}
    <div class="notice waiting">
      <p>
        <b>{t("pad.waiting", { count: waiting.length })}</b>
        {keeping.held || t(keeping.safe ? "pad.waiting-line" : "pad.waiting-unsafe")}
      </p>
      {#if keeping.held}
        <button class="button small" onclick={() => keeping.discard()}>{t("pad.discard")}</button>
      {/if}
    </div>
  {:else if !keeping.connected}
    <p class="notice waiting">{t(pad.may_write ? "pad.offline" : "app.reconnecting")}</p>
  {/if}

  {#if pad.may_write && disputed?.row}
    {const { id, points, rivals } = $derived(disputed.row)}
    {const settle = (keep: "row" | "rival" | "both") =>
      keeping.edit({ type: "settle", row: id, rival: rivals[0].id, keep })}
    <div class="notice paper choices">
      <p><b>{t("pad.disputed", { deal: lines.indexOf(disputed) + 1 })}</b></p>
      <button class="button" onclick={() => settle("row")}>{@render deal(points)}</button>
      <button class="button" onclick={() => settle("rival")}>
        {@render deal(rivals[0].points)}
      </button>
      <button class="button small" onclick={() => settle("both")}>{t("pad.keep-both")}</button>
    </div>
  {:else if pad.may_write && asked?.row?.question}
    {const { fact, text } = $derived(asked.row.question)}
    <div class="notice paper">
      <p><b>{say(text)}</b></p>
      <button class="button" onclick={() => answer(asked, fact, true)}>{t("pad.yes")}</button>
      <button class="button" onclick={() => answer(asked, fact, false)}>{t("pad.no")}</button>
    </div>
  {:else if pad.may_write && last?.row?.flags.length}
    <div class="notice flag">
      <p>{say(last.row.flags[0].message)} {t("pad.may-keep")}</p>
      <button class="button small" onclick={() => oncorrect(last)}>{t("pad.fix")}</button>
    </div>
  {/if}
</div>
<Alert message={keeping.refusal} />

<style>
  .notices {
    display: grid;
    gap: 6px;
  }

  .notices:not(:has(*)) {
    position: absolute;
  }

  .notice {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 5px 10px;
    border-radius: 8px;
    font-size: 0.8125rem;
    line-height: 1.35;
  }

  .notice p {
    flex: 1;
  }

  .button {
    flex: none;
    border-color: currentColor;
  }

  .paper {
    padding-block: 8px;
    border: 3px solid var(--ochre);
    font-size: 0.875rem;
  }

  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .choices .button {
    align-items: end;
    gap: 2px;
    padding: 4px 2px;
  }

  .choices .small {
    align-items: center;
  }

  .seat {
    flex: 1;
    min-width: 0;
    font-size: 1.125rem;
    overflow-wrap: anywhere;
  }

  small {
    font-size: 0.6875rem;
    font-weight: 400;
  }

  .waiting {
    background: var(--ochre);
    color: var(--ink);
  }

  .flag {
    background: #fbe4df;
    color: #7d1c17;
  }
</style>
