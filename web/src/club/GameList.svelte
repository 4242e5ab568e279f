<!-- One page of games, latest first, and the way to the other pages. -->
<script lang="ts">
  import type { ClubGame } from "../api/clubs";
  import { t } from "../words/words.svelte";
  import GameCard from "./GameCard.svelte";
  import type { OpenClub } from "./open-club.svelte";

  interface Props {
    club: OpenClub;
    page: { games: ClubGame[]; count: number };
    skip: number;
    of?: string;
    onedit?: (game: ClubGame) => void;
  }

  let { club, page, skip = $bindable(), of, onedit }: Props = $props();

  const GAMES_ON_A_PAGE = 50;

  let list: HTMLElement;

  function turn(pages: number) {
    skip = Math.max(skip + pages * GAMES_ON_A_PAGE, 0);
    list.scrollIntoView();
  }
</script>

<div class="games" bind:this={list}>
  {#each page.games as game (game.id)}
    <GameCard {club} {game} {of} onedit={onedit && (() => onedit(game))} />
  {:else}
    <p class="soft">{t("club.no-games")}</p>
  {/each}
</div>
{#if skip || page.count > GAMES_ON_A_PAGE}
  <div class="row" data-once>
    <button class="button" disabled={!skip} onclick={() => turn(-1)}>{t("club.newer")}</button>
    <button class="button" disabled={skip + GAMES_ON_A_PAGE >= page.count} onclick={() => turn(1)}>
      {t("club.older")}
    </button>
  </div>
{/if}

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
    gap: 8px;
  }

  .button {
    flex: 1;
  }
</style>
