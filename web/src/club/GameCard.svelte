<!-- One table's game, in seating order. For those who may write, it opens the pad. -->
<script lang="ts">
  import type { ClubGame } from "../api/clubs";
  import { addressOf } from "../app/addresses";
  import MoonMark from "../pad/MoonMark.svelte";
  import Name from "../pad/Name.svelte";
  import Icon from "../ui/Icon.svelte";
  import { placeText, signedPoints } from "../words/terms";
  import { t } from "../words/words.svelte";
  import type { OpenClub } from "./open-club.svelte";
  import { dayText } from "./terms";

  interface Props {
    club: OpenClub;
    game: ClubGame;
    /** Without it, the game is named by its date and round. */
    title?: string;
    /** The person whose result stands out. */
    of?: string;
    onedit?: () => void;
  }

  let { club, game, title, of, onedit }: Props = $props();

  const begun = $derived(game.deals !== 0);
  // People look for their own names in a new draw, so those get more room.
  const columns = $derived(
    game.people.length > (begun ? 5 : 3) ? Math.ceil(game.people.length / 2) : game.people.length,
  );
  const when = $derived([
    game.date ? dayText(game.date) : t("club.no-date"),
    ...(game.round ? [t("club.round", { number: game.round })] : []),
  ]);
  const progress = $derived.by(() => {
    if (game.over) return t("club.finished");
    if (game.deals) return t("table.deal", { number: game.deals + 1 });
    return t(game.pad ? "pad.door" : "club.not-begun");
  });
</script>

<div class="paper card">
  <svelte:element
    this={game.pad ? "a" : "div"}
    class="game"
    href={game.pad ? addressOf(`/p/${game.pad}`) : undefined}
  >
    <span class="head">
      <b>
        {#each title ? [title] : when as part (part)}<span>{part}</span>{/each}
      </b>
      <span class={["progress", { due: game.pad && !game.over }]}>
        {progress}{#if game.pad}<Icon name="forward" />{/if}
      </span>
    </span>
    <span class={["seats", { numbered: !begun }]} style:--columns={columns}>
      {#each game.people as person, seat (seat)}
        <span
          class={["seat", { won: game.over && game.places[seat] === 1, own: person === of }]}
          data-number={seat + 1}
        >
          <span class="name"><Name name={club.nameOf(person)} /></span>
          {#if begun}
            <b class="number">{signedPoints(game.show_minus, game.totals[seat])}</b>
            <span class="place number">
              {#if game.moons[seat]}<MoonMark label={t("table.moon")} />{/if}
              {placeText(game.places[seat])}
            </span>
          {/if}
        </span>
      {/each}
    </span>
  </svelte:element>
  {#if onedit}
    <button aria-label={t("club.edit-game-of", { when: when.join(" · ") })} onclick={onedit}>
      <Icon name="pencil" />
    </button>
  {/if}
</div>

<style>
  .card {
    position: relative;
    display: grid;
    border-radius: var(--radius);
    break-inside: avoid;
  }

  .game {
    display: grid;
    grid-template-rows: auto 1fr;
    padding: 0 8px 8px;
    border-radius: inherit;
    text-decoration: none;
    outline-offset: -3px;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 44px;
    padding-left: 4px;
    line-height: 1.2;
  }

  .head b {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
  }

  .card:has(button) .head {
    padding-left: 36px;
    font-size: 0.875rem;
  }

  .progress {
    --icon: 16px;
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    color: var(--text-soft);
    font-size: 0.875rem;
  }

  .due {
    color: var(--vermilion);
    font-weight: 700;
  }

  .seats {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 3px;
  }

  .seat {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: 1fr;
    align-items: center;
    min-height: 44px;
    padding: 4px 2px;
    border-radius: 6px;
    background: var(--paper-deep);
    line-height: 1.25;
    text-align: center;
  }

  .name {
    font-size: clamp(0.75rem, 17cqi, 1rem);
  }

  /* The numbers give the clockwise order, which two rows would leave in doubt. */
  .numbered .seat {
    position: relative;
  }

  .numbered .seat::before {
    position: absolute;
    inset: 1px auto auto 5px;
    color: var(--text-soft);
    font-size: 0.6875rem;
    content: attr(data-number);
  }

  .numbered .name {
    font-size: clamp(0.75rem, 15cqi, 0.9375rem);
  }

  .place {
    color: var(--text-soft);
    font-size: 0.75rem;
  }

  .won {
    background: #f6dc9b;
  }

  .won .place {
    color: inherit;
    font-weight: 700;
  }

  .own {
    outline: 2px solid var(--indigo);
    outline-offset: -2px;
  }

  button {
    --icon: 18px;
    position: absolute;
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    color: var(--text-soft);
    outline-offset: -3px;
  }
</style>
