<script lang="ts">
  import type { RulesDraft } from "../rules/draft.svelte";
  import RulesChooser from "../rules/RulesChooser.svelte";
  import Choice from "../ui/Choice.svelte";
  import { t } from "../words/words.svelte";

  let { draft }: { draft: RulesDraft } = $props();
</script>

<div class="stack">
  <Choice
    label={t("club.usual-table")}
    values={draft.rules.offered_players}
    name={(count) => t("chooser.player-count", { count })}
    bind:value={() => draft.options.players, (players) => draft.choosePlayers(players)}
  />
  <RulesChooser {draft} fixedPlayers />
</div>
