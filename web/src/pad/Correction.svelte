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

  function save(entry: Entry) {
    const was = line.entry;
    // Numbers that were kept as written stay so, unless they are changed.
    const same = was.kind === "numbers" && was.as_written ? { ...was, as_written: false } : was;
    if (!sameEntry(same, entry)) keeping.edit({ type: "correct", row: line.id, entry });
    onclose();
  }

  function remove() {
    keeping.edit({ type: "remove", row: line.id });
    onclose();
  }
</script>

<Dialog wide={sideways.current} title={t("pad.correct", { deal })} {onclose}>
  <div class="stack">
    <EntryForm pad={keeping.pad} initial={line.entry} bind:mode onsave={save} />
    <button class="button small" onclick={remove}>{t("pad.remove")}</button>
  </div>
</Dialog>

<style>
  div {
    margin-inline: -6px;
  }

  button {
    align-self: start;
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
