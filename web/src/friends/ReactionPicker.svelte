<!-- The few things that one can say to friends, and the switch that hides theirs. -->
<script lang="ts">
  import { sendReaction } from "../api/tables";
  import type { Reaction } from "../api/types";
  import { settings } from "../app/settings.svelte";
  import type { Sitting } from "../table/sitting.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Switch from "../ui/Switch.svelte";
  import { t } from "../words/words.svelte";

  let { sitting, onsaid }: { sitting: Sitting; onsaid: () => void } = $props();

  const REACTIONS: Reaction[] = ["hello", "well-played", "oops", "sorry", "thanks", "good-game"];

  const attempt = new Attempt();

  async function say(reaction: Reaction) {
    await sendReaction(sitting.table.id, reaction);
    onsaid();
  }
</script>

<div class="stack tight">
  {#if sitting.table.seat !== null}
    <div class="reactions">
      {#each REACTIONS as reaction (reaction)}
        <button class="button" onclick={() => attempt.run(() => say(reaction))}>
          {t(`reaction.${reaction}`)}
        </button>
      {/each}
    </div>
    <Alert message={attempt.error} />
  {/if}
  <Switch label={t("reaction.mute")} bind:checked={settings.muteReactions} />
</div>

<style>
  .reactions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  .button {
    min-height: 48px;
    padding-inline: 6px;
    border-radius: 24px 24px 24px 6px;
  }
</style>
