<!-- Who played a game, and when. -->
<script lang="ts">
  import type { Club } from "../api/clubs";
  import { t } from "../words/words.svelte";
  import { inNameOrder, seasonName } from "./terms";

  interface Props {
    club: Club;
    /** What each seat is called. */
    seats: string[];
    /** A seat's name may join the roster, which null stands for. */
    newcomers?: boolean;
    game: { people: (string | null)[]; date: string; season: string };
  }

  let { club, seats, newcomers = false, game = $bindable() }: Props = $props();

  const people = $derived(inNameOrder(club.people));
</script>

<fieldset class="stack tight">
  <legend class="label">{t("club.who-played")}</legend>
  {#each seats as seat, place (place)}
    <label class="pair">
      <span>{seat}</span>
      <select class="input" bind:value={game.people[place]}>
        {#if newcomers}<option value={null}>{t("club.newcomer")}</option>{/if}
        {#each people as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {/each}
</fieldset>
<label class="pair">
  <span class="label">{t("club.date")}</span>
  <input class="input" type="date" bind:value={game.date} />
</label>
{#if club.seasons.length > 1}
  <label class="pair">
    <span class="label">{t("club.season")}</span>
    <select class="input" bind:value={game.season}>
      {#each club.seasons.toReversed() as { id } (id)}
        <option value={id}>{seasonName(club, id)}</option>
      {/each}
    </select>
  </label>
{/if}

<style>
  legend {
    margin-bottom: 4px;
  }

  .pair {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: 8px;
    line-height: 1.25;
  }
</style>
