<script lang="ts">
  import Choice from "../ui/Choice.svelte";
  import { t } from "../words/words.svelte";
  import type { RulesDraft } from "./draft.svelte";

  /** `forGroup`: those who have come cannot change, so the game gives way to their number. */
  let { draft, forGroup = false }: { draft: RulesDraft; forGroup?: boolean } = $props();
</script>

<Choice
  label={t("chooser.players")}
  values={forGroup ? draft.range("players") : draft.rules.offered_players}
  name={(count) => t("chooser.player-count", { count })}
  bind:value={() => draft.options.players, (players) => draft.choosePlayers(players)}
/>
{#if draft.rulesSetAside}
  <p class="soft" role="status">
    {t("chooser.set-aside-rules", { name: t(`preset.${draft.preset}`) })}
  </p>
{:else if draft.options.teams && !forGroup}
  <p class="soft">{t("chooser.teams-players")}</p>
{/if}
{#each draft.setAside as option (option)}
  <p class="soft" role="status">{t(`chooser.set-aside-${option}`)}</p>
{/each}
