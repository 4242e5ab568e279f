<!-- The latest round's tables, and the way on to the next round. -->
<script lang="ts">
  import { getLayouts, type ClubGame, type Evening } from "../api/clubs";
  import { sendEdit } from "../api/pads";
  import { randomId } from "../api/transport";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { isoDate } from "../words/terms";
  import { t } from "../words/words.svelte";
  import GameCard from "./GameCard.svelte";
  import type { OpenClub } from "./open-club.svelte";
  import SwapSeats from "./SwapSeats.svelte";
  import { dayText } from "./terms";

  interface Props {
    club: OpenClub;
    evening: Evening;
    games: ClubGame[];
    unplayed: boolean;
    onchange: () => void;
  }

  let { club, evening, games, unplayed, onchange }: Props = $props();

  const attempt = new Attempt();
  const drawn = $derived(games.filter((game) => game.round === evening.round));
  const inPlay = $derived(games.filter((game) => !game.over).length);
  const begun = $derived(games.filter((game) => game.deals && !game.over));
  let open = $state<"swap" | "confirm" | null>(null);

  async function drawNext() {
    open = null;
    const { present: people, draw: after } = evening;
    // It keeps the number of tables that was chosen, if the rules still allow it.
    const layouts = await getLayouts(club.view.id, people.length);
    const tables = layouts.find((layout) => layout.length === drawn.length)?.length;
    await club.edit({ type: "draw", people, date: isoDate(), after, tables });
    scrollTo(0, 0);
  }

  /** A club that plays by the clock counts each game as it stands. */
  async function endAndDraw() {
    open = null;
    for (const { pad } of begun) if (pad) await sendEdit(pad, { type: "end", id: randomId() });
    await drawNext();
  }

  function titleOf(game: ClubGame): string {
    const number = drawn.indexOf(game) + 1;
    return number ? t("club.table", { number }) : t("club.played-again");
  }
</script>

<section class="stack tight">
  <h2 aria-live="polite">
    {t("club.round", { number: evening.round })}
    <span class="soft">{dayText(evening.date)}</span>
  </h2>
  <div class="tables">
    {#each games as game (game.id)}<GameCard {club} {game} title={titleOf(game)} />{/each}
  </div>
  {#if evening.resting.length}
    <p>{t("club.resting", { names: evening.resting.map(club.nameOf) })}</p>
  {/if}
  {#if club.view.may_write}
    <Alert message={attempt.error} />
    {#if unplayed}
      <p class="soft">{t("club.tap-table")}</p>
      <div class="row">
        <button class="button" onclick={() => (open = "swap")}>{t("club.swap")}</button>
        <button class="button" onclick={onchange}>{t("club.redraw")}</button>
      </div>
    {:else}
      <button
        class={["button", { primary: !inPlay, large: !inPlay }]}
        data-once
        onclick={() => (inPlay ? (open = "confirm") : attempt.run(drawNext))}
      >
        {t("club.next-round")}
      </button>
      <button class="button" onclick={onchange}>{t("club.change-people")}</button>
    {/if}
  {/if}
</section>

{#if open === "swap"}
  <SwapSeats {club} {evening} {games} onclose={() => (open = null)} />
{:else if open === "confirm"}
  <Dialog title={t("club.next-round")} onclose={() => (open = null)}>
    <div class="stack">
      <p>{t("club.still-playing", { count: inPlay })}</p>
      {#if begun.length}
        <button class="button primary" onclick={() => attempt.run(endAndDraw)}>
          {t("club.end-and-draw", { count: begun.length })}
        </button>
      {/if}
      <button class={["button", { primary: !begun.length }]} onclick={() => attempt.run(drawNext)}>
        {t("club.draw-anyway")}
      </button>
      <button class="button" onclick={() => (open = null)}>{t("app.cancel")}</button>
    </div>
  </Dialog>
{/if}

<style>
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
  }

  h2 span {
    font-family: system-ui, sans-serif;
    font-weight: 400;
  }

  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
    gap: 8px;
  }

  .row .button {
    flex: 1;
  }
</style>
