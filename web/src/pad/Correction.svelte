<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Entry } from "../api/pads";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import EntryForm from "./entry/EntryForm.svelte";
  import type { Keeping } from "./keeping.svelte";
  import { sameEntry, type Line } from "./lines";

  let { keeping, line, onclose }: { keeping: Keeping; line: Line; onclose: () => void } = $props();

  const sideways = new MediaQuery("max-height: 460px");
  const deal = untrack(() => keeping.lines.findIndex(({ id }) => id === line.id) + 1);
  let mode = $state(untrack(() => line.entry.kind));

  const answered = $derived(
    line.entry.kind === "numbers"
      ? Object.keys(line.entry.answers ?? {}).length
      : line.entry.kind === "taken" &&
          Object.keys(line.entry.answers ?? {}).some((fact) => !fact.startsWith("no-trick")),
  );

  /** What the form does not ask about stays as it was, for as long as the deal does. */
  function save(entry: Entry) {
    const was = line.entry;
    const kept = { ...entry, answers: { ...was.answers, ...entry.answers } };
    if (!sameEntry({ ...was, answers: {} }, { ...entry, answers: {} }))
      keeping.correct(line, entry);
    else if (!sameEntry(was, kept)) keeping.correct(line, kept);
    onclose();
  }

  function askAgain() {
    keeping.correct(line, { ...line.entry, answers: {} });
    onclose();
  }

  function remove() {
    keeping.remove(line);
    onclose();
  }
</script>

<Dialog
  wide={sideways.current}
  title={t(keeping.pad.final ? "pad.correct-final" : "pad.correct", { deal })}
  {onclose}
>
  <div class="stack">
    <EntryForm pad={keeping.pad} initial={line.entry} bind:mode onsave={save} />
    {#if answered}
      <button class="button small" onclick={askAgain}>{t("pad.ask-again")}</button>
    {/if}
    {#if !keeping.pad.final}<button class="button small remove" onclick={remove}>
        {t("pad.remove")}
      </button>{/if}
  </div>
</Dialog>

<style>
  div {
    margin-inline: -6px;
  }

  button {
    align-self: start;
  }

  .remove {
    border-color: currentColor;
    color: var(--vermilion);
  }

  @media (max-height: 460px) {
    div {
      gap: 8px;
      margin-block: -10px;
    }
  }
</style>
