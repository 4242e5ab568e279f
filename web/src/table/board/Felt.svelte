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
  import { boxStyle, type Box } from "./box";
  import { feltLayout } from "./felt-layout";
  import { arrives, plateOf } from "./flight";
  import Plate from "./Plate.svelte";
  import { seatingOf } from "./seating";
  import Surface from "./Surface.svelte";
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
  const layout = $derived(feltLayout(width, height, seatingOf(table)));
  const trick = $derived(table.trick);
  const fromViewer = (seat: number) => (seat - (table.seat ?? 0) + players) % players;
  const placeOf = (seat: number) => layout.places[fromViewer(seat)];

  /** As if tossed, but the same at every look. */
  function askew(card: string, seat: number): number {
    const share = [1, -0.6, 0.45, -1, 0.75, -0.8][(card.charCodeAt(0) + seat) % 6];
    return share * layout.tilt;
  }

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

<div class="felt" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width}
    <Surface
      style="{boxStyle(layout.surface)};--round:{layout.round}px;--rim:{layout.roomy ? 11 : 6}px"
    />
    {#each table.seats.keys() as seat (seat)}
      {const { card, plate } = $derived(placeOf(seat))}
      <Plate
        {table}
        {seat}
        box={plate}
        roomy={layout.roomy}
        fan={layout.fans[fromViewer(seat)]}
        onLeft={plate.x + plate.width < width / 2}
        away={away.includes(seat)}
      />
      {#if table.phase !== "pass"}
        <div class={["slot", { due: seat === table.turn }]} style={boxStyle(card)}>
          {#if trick.cards.length && seat === table.turn}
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
          style:rotate={sweeping ? undefined : `${askew(card, seat)}deg`}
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
  }

  .slot {
    display: grid;
    grid-template-columns: 40%;
    place-content: center;
    color: #ffe3a6b3;
  }

  /* A ring of gold thread where the next card will fall, round the suit that it must follow. */
  .due::before {
    content: "";
    position: absolute;
    inset: 50% 12% auto;
    aspect-ratio: 1;
    border: 1.5px solid #ffd98073;
    border-radius: 50%;
    background: #ffe9b80f;
    box-shadow: 0 0 18px #ffe9b824;
    translate: 0 -50%;
  }

  .card {
    z-index: 1;
    border-radius: var(--card-corner);
    box-shadow: var(--card-shadow);
    pointer-events: none;
  }

  .winning {
    z-index: 2;
    box-shadow:
      0 0 0 2.5px #eeb53f,
      var(--card-shadow);
  }

  .sweeping {
    opacity: 0;
    transition:
      transform var(--sweep) ease-in,
      rotate var(--sweep),
      opacity calc(var(--sweep) * 0.3) calc(var(--sweep) * 0.7);
  }

  .crown {
    --icon: 100%;
    position: absolute;
    top: -4px;
    right: -5px;
    display: grid;
    width: clamp(18px, 32%, 28px);
    aspect-ratio: 1;
    padding: clamp(3px, 5%, 5px);
    border-radius: 50%;
    background: var(--ochre);
    box-shadow: 0 1px 3px #050b1480;
    color: var(--ink);
  }

  .led {
    position: absolute;
    bottom: -2px;
    left: -2px;
    padding: 0 4px;
    border-radius: 5px;
    line-height: 1.35;
    background: var(--cloth-deep);
    box-shadow: 0 0 0 1px #fbf6eab3;
    font-size: 0.75rem;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
