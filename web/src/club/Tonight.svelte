<!-- The evening: who came, the round that is being played, and how the evening stands. -->
<script lang="ts">
  import Tally from "../pad/Tally.svelte";
  import { isoDate } from "../words/terms";
  import { t } from "../words/words.svelte";
  import Attendance from "./Attendance.svelte";
  import GameCard from "./GameCard.svelte";
  import type { OpenClub } from "./open-club.svelte";
  import Round from "./Round.svelte";
  import { dayText } from "./terms";

  let { club }: { club: OpenClub } = $props();

  // The draw counts a round so soon after the last as the same evening's, even after midnight.
  const PAUSE_SECONDS = 6 * 3600;

  const { evening, may_write, rules } = $derived(club.view);
  const goesOn = $derived(
    !!evening &&
      (evening.date === isoDate() || Date.now() / 1000 - evening.drawn_at < PAUSE_SECONDS),
  );
  const latest = $derived(evening?.games.filter((game) => game.round >= evening.round) ?? []);
  const unplayed = $derived(latest.length > 0 && latest.every((game) => !game.deals));
  const showsRound = $derived(goesOn || !may_write);
  const leftOver = $derived(
    evening?.games.filter((game) => !game.over && !(showsRound && latest.includes(game))) ?? [],
  );
  let ticking = $state(false);
</script>

{#if may_write && (ticking || !goesOn)}
  <Attendance
    {club}
    redraw={goesOn && unplayed}
    oncancel={goesOn ? () => (ticking = false) : undefined}
    ondrawn={() => (ticking = false)}
  />
{:else if evening}
  {#key evening.round}
    <Round {club} {evening} games={latest} {unplayed} onchange={() => (ticking = true)} />
  {/key}
{:else}
  <p class="paper panel">{t("club.no-draw")}</p>
{/if}

{#if leftOver.length}
  <h2>{t("club.left-over")}</h2>
  {#each leftOver as game (game.id)}<GameCard {club} {game} />{/each}
{/if}

{#if evening?.tally.length}
  <Tally
    title={goesOn ? t("evening.title") : t("club.tally-of", { date: dayText(evening.date) })}
    rows={evening.tally}
    nameOf={club.nameOf}
    {rules}
  />
{/if}
