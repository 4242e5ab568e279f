<!-- What needs the table's attention: waiting edits, a question, two phones at odds, a miscount. -->
<script lang="ts">
  import { addressOf } from "../app/addresses";
  import Alert from "../ui/Alert.svelte";
  import { say, t } from "../words/words.svelte";
  import AfterTheEnd from "./AfterTheEnd.svelte";
  import Dispute from "./Dispute.svelte";
  import MoonWays from "./entry/MoonWays.svelte";
  import type { Keeping } from "./keeping.svelte";
  import type { Line } from "./lines";
  import { sideNames } from "./sides";
  import { ON_DEVICE, WAITING } from "./waiting-words";

  let { keeping, oncorrect }: { keeping: Keeping; oncorrect: (line: Line) => void } = $props();

  const { pad, lines, waiting } = $derived(keeping);
  const cause = $derived(keeping.held ?? (ON_DEVICE ? keeping.setback : null));
  const settling = $derived(waiting.flatMap((edit) => (edit.type === "settle" ? [edit.row] : [])));
  const disputed = $derived(
    lines.find((line) => line.row?.rivals.length && !settling.includes(line.id)),
  );
  const asked = $derived(lines.find((line) => line.row?.question));
  const last = $derived(lines.at(-1));

  function answer(line: Line, fact: string, yes: boolean) {
    const answers = { ...line.entry.answers, [fact]: yes };
    keeping.correct(line, { ...line.entry, answers });
  }
</script>

<div role="status" class="notices">
  {#if keeping.delayed}
    <div class="notice waiting">
      <p>
        <b>{t(WAITING.count, { count: waiting.length })}</b>
        {cause?.message}
        {#if !keeping.held && !keeping.safe}
          {t("pad.waiting-unsafe")}
        {:else if !cause}
          {t(WAITING.line)}
        {/if}
      </p>
      {#if keeping.held}
        <button class="button small" onclick={() => keeping.discard()}>{t("pad.discard")}</button>
      {/if}
    </div>
  {:else if !keeping.connected}
    <p class="notice waiting">{t(pad.may_write ? WAITING.away : "app.reconnecting")}</p>
  {/if}

  {#if pad.dropped_by && lines.length}
    <div class="notice flag">
      <p>{t("evening.not-in-club", { name: pad.dropped_by.name })}</p>
      {#if pad.is_owner}
        <a class="button small" href={addressOf(`/club/${pad.dropped_by.id}/add/${pad.id}`)}>
          {t("evening.add-to-club")}
        </a>
      {/if}
    </div>
  {/if}

  {#if pad.may_write && disputed?.row}
    <div class="notice paper">
      <Dispute {keeping} row={disputed.row} deal={lines.indexOf(disputed) + 1} />
    </div>
  {:else if pad.may_write && asked?.row?.question?.fact === "taken-off"}
    {const names = $derived(sideNames(pad))}
    {const name = $derived(names[(asked.row.shooter ?? 0) % names.length])}
    <div class="notice paper ways">
      <p><b>{t("pad.ask-way", { name, deal: lines.indexOf(asked) + 1 })}</b></p>
      <MoonWays
        rules={pad.rules}
        {name}
        sun={asked.row.sun}
        onchoose={(takenOff) => answer(asked, "taken-off", takenOff)}
      />
    </div>
  {:else if pad.may_write && asked?.row?.question}
    {const { fact, text } = $derived(asked.row.question)}
    <div class="notice paper">
      <p><b>{say(text)}</b></p>
      <button class="button" onclick={() => answer(asked, fact, true)}>{t("pad.yes")}</button>
      <button class="button" onclick={() => answer(asked, fact, false)}>{t("pad.no")}</button>
    </div>
  {:else if pad.may_write && pad.uncounted}
    {#if !waiting.length}<div class="notice paper"><AfterTheEnd {keeping} /></div>{/if}
  {:else if pad.may_write && last?.row?.flags.length}
    <div class="notice flag">
      <p>{say(last.row.flags[0].message)} {t("pad.may-keep")}</p>
      <button class="button small" onclick={() => oncorrect(last)}>{t("pad.fix")}</button>
    </div>
  {/if}
</div>
<Alert message={keeping.refusal?.message ?? ""} />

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

  .ways {
    display: grid;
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
