<!-- The seats around the trick, with the viewer at the bottom. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Table } from "../../api/types";
  import { suitOf } from "../../cards/card";
  import CardFace from "../../cards/CardFace.svelte";
  import SuitMark from "../../cards/SuitMark.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { cardName } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import { seatName } from "../names";
  import { paced } from "../pace";
  import { hasTeams } from "../sides";
  import { boxStyle, feltLayout, type Box } from "./felt-layout";
  import { arrives, plateOf } from "./flight";
  import Plate from "./Plate.svelte";
  import Widow from "./Widow.svelte";

  interface Props {
    table: Table;
    /** The finished trick is on its way to its taker. */
    sweeping: boolean;
    away: number[];
    tray: Snippet<[Box]>;
  }

  let { table, sweeping, away, tray }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const players = $derived(table.seats.length);
  const layout = $derived(feltLayout(width, height, players, table.rules.widow_size));
  // Partners' tags, and the cards that narrow plates have taken, stand on the plates' top edges.
  const tagged = $derived(hasTeams(table.rules) || (players > 6 && !table.rules.widow_size));
  const trick = $derived(table.trick);
  const placeOf = (seat: number) => layout.places[(seat - (table.seat ?? 0) + players) % players];

  function towardsTaker(from: Box): string {
    const to = placeOf(trick.winner ?? 0).plate;
    const x = to.x + (to.width - from.width) / 2 - from.x;
    const y = to.y + (to.height - from.height) / 2 - from.y;
    return `translate(${x}px, ${y}px) scale(0.25)`;
  }

  function described(place: number): string {
    const seat = trick.seats[place];
    const play = { name: seatName(table, seat), card: cardName(trick.cards[place]) };
    return t(seat === trick.winner ? "table.card-winning" : "table.card-of", play);
  }
</script>

<div class={["felt", { tagged }]} bind:clientWidth={width} bind:clientHeight={height}>
  {#if width}
    {#each table.seats.keys() as seat (seat)}
      {const { card, plate } = $derived(placeOf(seat))}
      <Plate {table} {seat} box={plate} roomy={layout.roomy} away={away.includes(seat)} />
      {#if table.phase !== "pass"}
        <div class={["slot", { due: seat === table.turn }]} style={boxStyle(card)}>
          {#if trick.cards.length && !trick.seats.includes(seat)}
            <SuitMark suit={suitOf(trick.cards[0])} />
          {/if}
        </div>
      {/if}
    {/each}
    {#if layout.widow}<Widow {table} box={layout.widow} />{/if}
    {#if table.phase === "pass"}{@render tray(layout.tray)}{/if}
    <div class="trick" role="group" aria-label={t("table.trick")} style:--sweep="{paced(340)}ms">
      {#each trick.cards as card, place (card)}
        {const seat = $derived(trick.seats[place])}
        {const box = $derived(placeOf(seat).card)}
        <div
          class={["card", { winning: seat === trick.winner, sweeping }]}
          data-card={card}
          role="img"
          aria-label={described(place)}
          style={boxStyle(box)}
          style:transform={sweeping ? towardsTaker(box) : undefined}
          {@attach arrives(() => ({ selector: plateOf(seat) }))}
        >
          <CardFace {card} />
          {#if seat === trick.winner}<span class="crown"><Icon name="crown" /></span>{/if}
          {#if place === 0}<span class="led">{t("table.led")}</span>{/if}
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .felt {
    position: relative;
    min-height: 0;
    background: radial-gradient(closest-side circle, #24405f 99%, transparent) center / 94% 94%
      no-repeat;
  }

  .tagged {
    margin-top: 10px;
  }

  .slot {
    display: grid;
    grid-template-columns: 42%;
    place-content: center;
    border: 1.5px solid #fbf6ea1f;
    border-radius: var(--card-corner);
    color: #fbf6ea40;
  }

  .due {
    border: 2px dashed var(--ochre);
    color: #d9a441c0;
  }

  .card {
    z-index: 1;
    border-radius: var(--card-corner);
    box-shadow: var(--card-shadow);
    pointer-events: none;
  }

  .winning {
    z-index: 2;
    outline: 3px solid var(--ochre);
  }

  .sweeping {
    opacity: 0;
    transition:
      transform var(--sweep) ease-in,
      opacity calc(var(--sweep) * 0.3) calc(var(--sweep) * 0.7);
  }

  .crown {
    --icon: 16px;
    position: absolute;
    top: -3px;
    right: -3px;
    display: grid;
    padding: 3px 4px 4px;
    border-radius: 0 8px;
    background: var(--ochre);
    color: var(--ink);
  }

  .led {
    position: absolute;
    bottom: 0;
    left: 0;
    padding: 0 5px;
    border-radius: 0 6px;
    background: var(--indigo);
    font-size: 0.75rem;
    font-weight: 600;
  }
</style>
