<!-- Where the pass goes: a named way, or one's own list that repeats over the deals. -->
<script lang="ts">
  import type { Options } from "../api/types";
  import Choice from "../ui/Choice.svelte";
  import { say, t } from "../words/words.svelte";
  import type { RulesDraft } from "./draft.svelte";

  type Way = Extract<Options["passing"], string> | "custom";

  let { draft }: { draft: RulesDraft } = $props();

  const { choices, most } = $derived(draft.limits.passing);
  const passing = $derived(draft.options.passing);
</script>

<div class="stack tight">
  <Choice
    label={t("chooser.passing")}
    values={[...choices, "custom"] as Way[]}
    name={(way) => t(`chooser.passing-${way}`)}
    bind:value={
      () => (Array.isArray(passing) ? "custom" : passing),
      (way) => draft.set("passing", way === "custom" ? [1, 0] : way)
    }
  />
  {#if Array.isArray(passing)}
    <div class="row">
      {#each passing as offset, deal (deal)}
        <select
          class="input"
          aria-label={t("table.deal", { number: deal + 1 })}
          value={offset}
          onchange={({ currentTarget }) =>
            draft.set("passing", passing.with(deal, Number(currentTarget.value)))}
        >
          {#each draft.rules.pass_directions as direction, seats (seats)}
            <option value={seats}>{deal + 1}. {say(direction)}</option>
          {/each}
        </select>
      {/each}
      <button
        type="button"
        class="button"
        disabled={passing.length === most}
        onclick={() => draft.set("passing", [...passing, 1])}
      >
        {t("chooser.add")}
      </button>
      <button
        type="button"
        class="button"
        disabled={passing.length === 1}
        onclick={() => draft.set("passing", passing.slice(0, -1))}
      >
        {t("chooser.drop-last")}
      </button>
    </div>
    <p class="soft">{t("chooser.passing-custom-line")}</p>
  {/if}
</div>
