<script lang="ts">
  import type { Club } from "../api/clubs";
  import { t } from "../words/words.svelte";
  import { ALL_SEASONS, seasonName } from "./terms";

  let { club, season = $bindable() }: { club: Club; season: string } = $props();
</script>

{#if club.seasons.length > 1}
  <select class="input" aria-label={t("club.season")} bind:value={season}>
    {#each [...club.seasons.map(({ id }) => id).reverse(), ALL_SEASONS] as id (id)}
      <option value={id}>{seasonName(club, id)}</option>
    {/each}
  </select>
{/if}

<style>
  select {
    margin-bottom: -4px;
  }

  @media print {
    select {
      display: none;
    }
  }
</style>
