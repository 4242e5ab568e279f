<!-- The cards to pass, and who gets them. They can be taken back until they are sent. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import CardFace from "../../cards/CardFace.svelte";
  import { cardName } from "../../words/terms";
  import { say, t } from "../../words/words.svelte";
  import { seatName } from "../names";
  import { draggable } from "./drag";
  import { boxStyle, CARD_SHAPE, type Box } from "./box";
  import { arrives } from "./flight";

  interface Props {
    table: Table;
    seat: number;
    box: Box;
    cards: string[];
    /** The tray's cards are smaller than the hand's, which are the ones to choose from. */
    handCardWidth?: number;
    /** Those of them that cannot be taken back. */
    given?: string[];
    /** Absent once the pass is made. */
    onreturn?: (card: string) => void;
  }

  let { table, seat, box, cards, handCardWidth = 56, given = [], onreturn }: Props = $props();

  const GAP = 5;
  const SHARE_OF_HAND = 0.8;
  const TITLE_AND_PADDING = 44;
  const STEP_LINE = 20;

  const count = $derived(table.pass_size);
  const twice = $derived(table.rules.options.second_pass > 0);
  const receiver = $derived(seatName(table, (seat + table.pass_offset) % table.seats.length));
  const title = $derived(
    t(onreturn ? "table.tray" : "table.tray-sent", {
      name: receiver,
      direction: say(table.pass_direction),
    }),
  );
  const cardWidth = $derived(
    Math.min(
      handCardWidth * SHARE_OF_HAND,
      (box.width - 20 + GAP) / count - GAP,
      (box.height - TITLE_AND_PADDING - (twice ? STEP_LINE : 0)) / CARD_SHAPE,
    ),
  );

  function dragging(card: string) {
    return draggable({
      way: 1,
      isOverGoal: ({ x, y }) =>
        !!document.elementsFromPoint(x, y).find((at) => at.matches(".hand")),
      ondrop() {
        onreturn?.(card);
        return false;
      },
    });
  }
</script>

<div class="frame" style={boxStyle(box)}>
  <div class="tray" role="group" aria-label={title} style:--width="{cardWidth}px">
    {#if twice}
      <p class={["step", { second: table.pass_number }]}>
        {t(table.pass_number ? "table.second-pass" : "table.first-pass")}
      </p>
    {/if}
    <p class="title">
      <svg
        viewBox="-8 -8 16 16"
        aria-hidden="true"
        style:rotate="{(360 * table.pass_offset) / table.seats.length}deg"
      >
        <path d="M0-6V6M-5 1 0 6 5 1" />
      </svg>
      <b class="clipped">{title}</b>
    </p>
    <div class="cards" style:gap="{GAP}px">
      {#each cards as card (card)}
        {const returns = $derived(onreturn && !given.includes(card))}
        <button
          data-card={card}
          disabled={!returns}
          aria-label={returns ? t("table.take-back", { card: cardName(card) }) : cardName(card)}
          onclick={() => onreturn?.(card)}
          {@attach arrives(() => ({ selector: ".hand" }))}
          {@attach dragging(card)}
        >
          <CardFace {card} />
        </button>
      {/each}
      {#each { length: count - cards.length }, place (place)}<span></span>{/each}
    </div>
  </div>
</div>

<style>
  .frame {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .tray {
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    max-width: 100%;
  }

  .tray:has(:global([data-held])) {
    z-index: 6;
  }

  .title {
    display: flex;
    align-items: center;
    gap: 5px;
    max-width: 100%;
    margin-bottom: 4px;
    font-size: 0.9375rem;
    text-shadow: 0 1px 2px #050b1499;
  }

  .title svg {
    flex: none;
    width: 15px;
    fill: none;
    stroke: var(--gold);
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .step {
    padding: 0 10px;
    border-radius: 10px;
    background: var(--cloth-deep);
    font-size: 13px;
    font-weight: 600;
    line-height: 20px;
  }

  .second {
    background: var(--ochre);
    color: var(--ink);
  }

  /* Black lacquer, with a vermilion lip. */
  .cards {
    display: flex;
    padding: 6px 8px;
    border: 2px solid #a83a2c;
    border-radius: 12px;
    background: linear-gradient(#1b1518, #2c2024);
    box-shadow:
      inset 0 2px 5px #000,
      var(--card-shadow);
  }

  .cards > * {
    width: var(--width);
    aspect-ratio: 5 / 7;
    border-radius: var(--card-corner);
  }

  /* A dot of gold for each card still to come. */
  span {
    background: radial-gradient(circle, #d9a441b3 3px, #d9a44100 4px);
  }

  button {
    touch-action: none;
    transition: translate 0.2s;
  }

  button:global([data-held]) {
    z-index: 1;
    cursor: grabbing;
    transition: none;
  }

  button:disabled {
    opacity: 1;
    touch-action: auto;
  }
</style>
