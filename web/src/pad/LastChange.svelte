<!-- For a moment, what was just changed, with the way back. -->
<script lang="ts">
  import Toast from "../ui/Toast.svelte";
  import { t } from "../words/words.svelte";
  import type { Keeping } from "./keeping.svelte";

  let { keeping }: { keeping: Keeping } = $props();

  const SHOWN_MS = 6000;
  const MENTIONED = ["correct", "remove", "undo"];

  let shown = $derived(MENTIONED.includes(keeping.latest?.type ?? "") ? keeping.latest : null);

  const action = $derived.by(() => {
    if (shown?.type === "undo") return { label: t("pad.redo"), run: () => keeping.redo() };
    if (keeping.undoable?.edit === shown?.id)
      return { label: t("pad.undo"), run: () => keeping.undo() };
  });

  $effect(() => {
    if (!shown) return;
    const timer = setTimeout(() => (shown = null), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<Toast
  text={shown && !keeping.refusal ? t(`pad.done-${shown.type}`) : ""}
  {action}
  ondismiss={() => (shown = null)}
/>
