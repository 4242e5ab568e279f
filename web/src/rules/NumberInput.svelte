<!-- A whole number of the draft. Text that is none stays as typed, and holds the draft back. -->
<script lang="ts">
  import type { Options } from "../api/types";
  import { t } from "../words/words.svelte";
  import type { RulesDraft } from "./draft.svelte";

  interface Props {
    draft: RulesDraft;
    /** The option whose limits apply. */
    option: keyof Options;
    label: string;
    value: number;
    onchange: (value: number) => void;
  }

  let { draft, option, label, value, onchange }: Props = $props();

  const { low, high } = $derived(draft.limits[option]);

  let input: HTMLInputElement;
  let bad = $state(false);
  let before = 0;
  let sent: number | undefined;

  function typed() {
    bad = !input.validity.valid;
    // On the way to 2000 came 200, which nobody meant.
    sent = bad ? before : input.valueAsNumber;
    onchange(sent);
  }

  // A value from elsewhere, such as another preset's, replaces the text.
  $effect(() => {
    if (value === sent) return;
    input.valueAsNumber = before = sent = value;
    bad = false;
  });

  $effect(() => {
    if (!bad) return;
    const field = input;
    draft.badFields.set(field, t("chooser.out-of-range", { label, low, high }));
    return () => draft.badFields.delete(field);
  });
</script>

<input
  class="input"
  type="number"
  required
  min={low}
  max={high}
  aria-label={label}
  aria-invalid={bad}
  bind:this={input}
  oninput={typed}
  onblur={() => (before = value)}
/>
