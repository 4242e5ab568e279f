<!-- The cards dealt to the table, as far as the viewer has seen them, and who has taken them. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import CardBack from "../../cards/CardBack.svelte";
  import CardFace from "../../cards/CardFace.svelte";
  import HandFace from "../../cards/HandFace.svelte";
  import { cardName } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import { about, seatName } from "../names";
  import { paced } from "../pace";
  import SeatPortrait from "../SeatPortrait.svelte";
  import { boxStyle, CARD_SHAPE, type Box } from "./box";
  import { arrives, plateOf } from "./flight";

  let { table, box }: { table: Table; box: Box } = $props();

  const PADDING = 4;
  const GAP = 3;
  const CAPTION = { line: 17, beside: 110 };
  // So much of a card's width holds its index.
  const INDEX = 0.32;

  const size = $derived(table.rules.widow_size);
  const taker = $derived(table.widow_taker);
  const strip = $derived(box.width > 4 * box.height);
  const lines = $derived(box.width < 96 ? 2 : 1);
  const room = $derived({
    width: box.width - 2 * PADDING - (strip ? CAPTION.beside : 0),
    height: box.height - PADDING - (strip ? 0 : lines * CAPTION.line + PADDING),
  });
  const width = $derived(Math.min(room.height / CARD_SHAPE, room.width / (1 + INDEX * (size - 1))));
  const step = $derived(Math.min(width + GAP, (room.width - width) / Math.max(1, size - 1)));
</script>

<div class="frame" style={boxStyle(box)}>
  <div
    class={["widow", { strip, taken: taker !== null, stacked: lines > 1 }]}
    role="group"
    aria-label={t("table.widow")}
    style:--turn="{paced(450)}ms"
  >
    <p style:max-width={strip ? `${CAPTION.beside - 2 * PADDING}px` : undefined}>
      <span aria-hidden="true">{t("table.widow")}</span>
      {#if taker !== null}
        <span
          class="taker"
          role="img"
          aria-label={about(table, taker, "table.takes-widow")}
          {@attach arrives(() => ({ selector: plateOf(taker ?? 0) }))}
        >
          <span class="portrait"><SeatPortrait {table} seat={taker} /></span>
          <b class="clipped">{seatName(table, taker)}</b>
        </span>
      {/if}
    </p>
    <div class="cards" style:--width="{width}px" style:--step="{step}px">
      {#each { length: size }, place (place)}
        {const card = $derived(table.widow.at(place))}
        {#if card}
          <div
            class={["face", { turned: place >= table.rules.widow_face_up }]}
            role="img"
            aria-label={cardName(card)}
          >
            {#if step < width}
              <HandFace {card} strip={step / width} under={place < size - 1 ? "card" : "nothing"} />
            {:else}
              <CardFace {card} />
            {/if}
          </div>
        {:else}
          <div class="back" role="img" aria-label={t("table.face-down")}><CardBack /></div>
        {/if}
      {/each}
    </div>
  </div>
</div>

<style>
  .frame {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .widow {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    max-width: 100%;
    padding: 2px 4px 4px;
    border-radius: 8px;
    background: #111f33d9;
  }

  .strip {
    grid-template-columns: auto auto;
    align-items: center;
    gap: 8px;
    padding: 2px 4px 2px 8px;
  }

  /* Like a plate, it has a fixed box, so its text does not follow the browser's size. */
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    column-gap: 4px;
    max-width: 100%;
    color: var(--text-soft);
    font-size: 12px;
    line-height: 17px;
    white-space: nowrap;
  }

  :is(.strip, .stacked) p {
    flex-direction: column;
  }

  .taker {
    display: flex;
    align-items: center;
    gap: 2px;
    min-width: 0;
    max-width: 100%;
    color: var(--gold);
  }

  .portrait {
    flex: none;
    width: 15px;
  }

  .cards {
    display: flex;
  }

  .cards div {
    flex: none;
    width: var(--width);
    border-radius: var(--card-corner);
    box-shadow: -1px 1px 3px #0a142273;
  }

  .cards div + div {
    margin-left: calc(var(--step) - var(--width));
  }

  .turned {
    animation: turn var(--turn) ease-out;
  }

  @keyframes turn {
    from {
      rotate: y 90deg;
    }
  }
</style>
