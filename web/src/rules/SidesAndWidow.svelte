<!-- Only the choices that make a game for this many players are offered. -->
<script lang="ts">
  import Choice from "../ui/Choice.svelte";
  import { t } from "../words/words.svelte";
  import type { RulesDraft } from "./draft.svelte";

  let { draft }: { draft: RulesDraft } = $props();

  const { players, teams, widow } = $derived(draft.options);
  /** Several values of the option may leave a widow of one size, which is then offered once. */
  const sizes = $derived(draft.rules.offered_widows);
  const offered = $derived(
    [...sizes.keys()].filter((least) => sizes[least] !== null && leastFor(least) === least),
  );

  function leastFor(value: number): number {
    return sizes.indexOf(sizes[value]);
  }
</script>

{#if draft.rules.offered_teams.length > 1}
  <div class="stack tight">
    <Choice
      label={t("chooser.teams")}
      values={draft.rules.offered_teams}
      name={(count) =>
        count ? t("chooser.teams-of", { count, size: players / count }) : t("chooser.none")}
      bind:value={() => teams, (count) => draft.set("teams", count)}
    />
    {#if teams}<p class="soft">{t("chooser.teams-line")}</p>{/if}
  </div>
{/if}
<Choice
  label={t("chooser.widow")}
  values={offered}
  name={(least) =>
    least ? t("chooser.widow-of", { count: sizes[least] ?? 0 }) : t("chooser.none")}
  bind:value={() => leastFor(widow), (least) => draft.chooseWidow(least)}
/>
