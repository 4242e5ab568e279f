<!-- The cards to pass, and who gets them. They can be taken back until they are sent. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import CardFace from "../../cards/CardFace.svelte";
  import { cardName } from "../../words/terms";
  import { say, t } from "../../words/words.svelte";
  import { seatName } from "../names";
  import { boxStyle, CARD_SHAPE, type Box } from "./felt-layout";
  import { arrives } from "./flight";

  interface Props {
    table: Table;
    seat: number;
    box: Box;
    cards: string[];
    /** Absent once the pass is made. */
    onreturn?: (card: string) => void;
  }

  let { table, seat, box, cards, onreturn }: Props = $props();

  const GAP = 6;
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
      (box.width - 20 + GAP) / count - GAP,
      (box.height - TITLE_AND_PADDING - (twice ? STEP_LINE : 0)) / CARD_SHAPE,
    ),
  );
</script>

<div class="frame" style={boxStyle(box)}>
  <div class="tray" role="group" aria-label={title} style:--width="{Math.min(cardWidth, 120)}px">
    {#if twice}
      <p class={["step", { second: table.pass_number }]}>
        {t(table.pass_number ? "table.second-pass" : "table.first-pass")}
      </p>
    {/if}
    <p class="clipped">{title}</p>
    <div class="cards" style:gap="{GAP}px">
      {#each cards as card (card)}
        <button
          data-card={card}
          disabled={!onreturn}
          aria-label={onreturn ? t("table.take-back", { card: cardName(card) }) : cardName(card)}
          onclick={() => onreturn?.(card)}
          {@attach arrives(() => ({ selector: ".hand" }))}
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
    max-width: 100%;
    padding: 4px 9px 9px;
    border: 1px solid var(--ochre);
    border-radius: var(--radius);
    background: var(--cloth-deep);
  }

  p {
    margin-bottom: 4px;
    font-size: 0.9375rem;
    font-weight: 600;
    text-align: center;
  }

  .step {
    margin: -4px -9px 4px;
    border-radius: 9px 9px 0 0;
    background: var(--cloth-light);
    font-size: 13px;
    line-height: 20px;
  }

  .second {
    background: var(--ochre);
    color: var(--ink);
  }

  .cards {
    display: flex;
    justify-content: center;
  }

  .cards > * {
    width: var(--width);
    aspect-ratio: 5 / 7;
    border-radius: var(--card-corner);
  }

  span {
    border: 1.5px dashed var(--text-soft);
  }

  button:disabled {
    opacity: 0.8;
  }
</style>
