<script lang="ts">
  import { settings } from "../app/settings.svelte";
  import { botName } from "../table/names";
  import { t } from "../words/words.svelte";
  import { opponentLevels } from "./deal";
  import LevelChoice from "./LevelChoice.svelte";
  import Suggestion from "./Suggestion.svelte";

  let { players, teams, levels }: { players: number; teams: number; levels: string[] } = $props();

  const chosen = $derived(opponentLevels(players, levels));
  const common = $derived(chosen.every((level) => level === chosen[0]) ? chosen[0] : "");
  const mixedAtFirst = settings.levels.some((level) => level !== settings.levels[0]);

  function nameAt(seat: number): string {
    const name = botName(seat);
    return teams && seat % teams === 0 ? t("home.partner", { name }) : name;
  }
</script>

<h2>{t("home.opponents")}</h2>
<LevelChoice
  label={t("home.every-opponent")}
  {levels}
  bind:value={() => common, (level) => (settings.levels = [level])}
/>
{#if settings.hasFinishedGame}<Suggestion chosen={common} />{/if}
<details open={mixedAtFirst}>
  <summary>{t("home.each-opponent")}</summary>
  <div class="stack">
    {#each chosen as level, place (place)}
      <LevelChoice
        label={nameAt(place + 1)}
        {levels}
        bind:value={() => level, (other) => (settings.levels = chosen.with(place, other))}
      />
    {/each}
  </div>
</details>
<p class="soft">{t("home.no-peeking")}</p>
