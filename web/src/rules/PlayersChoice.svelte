<script lang="ts">
  import Choice from "../ui/Choice.svelte";
  import { t } from "../words/words.svelte";
  import type { RulesDraft } from "./draft.svelte";

  let { draft }: { draft: RulesDraft } = $props();
</script>

<Choice
  label={t("chooser.players")}
  values={draft.rules.offered_players}
  name={(count) => t("chooser.player-count", { count })}
  bind:value={() => draft.options.players, (players) => draft.choosePlayers(players)}
/>
{#if draft.options.teams}<p class="soft">{t("chooser.teams-players")}</p>{/if}
{#each draft.setAside as option (option)}
  <p class="soft" role="status">{t(`chooser.set-aside-${option}`)}</p>
{/each}
