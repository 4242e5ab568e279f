/** A hand as a fan, in as many rows as it takes to leave every card wide enough for a finger. */

import { suitOf } from "../../cards/card";
import { CARD_SHAPE } from "./box";

export const RAISE = 14;

const FINGER = 37;
const EDGE = 6;
const SMALLEST_CARD = 50;
const LARGEST_CARD = 124;
const ROW_SHOWS = 0.55;
const LEAN = 0.14;
// To end with a suit, a row may be this many cards longer or shorter than an even share.
const UNEVEN = 2;

export interface HandFrame {
  width: number;
  height: number;
  cardWidth: number;
  rows: number;
}

/** The room for a full hand. It keeps its size as cards are played, so the table holds still. */
export function handFrame(
  width: number,
  mostHeight: number,
  full: number,
  widestCard = LARGEST_CARD,
): HandFrame {
  const tall = (rows: number) => CARD_SHAPE * (1 + ROW_SHOWS * (rows - 1));
  const wanted = (rows: number) => {
    const allowed = (rows === 1 ? mostHeight * 0.82 : mostHeight) - 2 * RAISE;
    return Math.max(Math.min(allowed / tall(rows), widestCard, LARGEST_CARD), SMALLEST_CARD);
  };
  for (let rows = 1; ; rows++) {
    const fits = width - 2 * EDGE - FINGER * (Math.ceil(full / rows) - 1);
    // A second row is worth its height only if it makes the cards larger.
    if (fits >= (rows === 1 ? wanted(2) : SMALLEST_CARD) || rows === 4) {
      const cardWidth = Math.min(wanted(rows), Math.max(fits, SMALLEST_CARD));
      return { width, cardWidth, rows, height: cardWidth * tall(rows) + 2 * RAISE };
    }
  }
}

/** How many cards each row holds: as few rows as can be, split between suits where they can be. */
export function rowSizes(cards: string[], most: number): number[] {
  const rows = Math.ceil(cards.length / most);
  if (rows < 2) return [cards.length];
  const even = Math.ceil(cards.length / rows);
  const endsSuit = (size: number) =>
    size <= most &&
    cards.length - size <= most * (rows - 1) &&
    size < cards.length &&
    suitOf(cards[size - 1]) !== suitOf(cards[size]);
  const near = Array.from({ length: UNEVEN + 1 }, (_, by) => [even - by, even + by]).flat();
  const size = near.find(endsSuit) ?? even;
  return [size, ...rowSizes(cards.slice(size), most)];
}

/** `strip` is the share of a card's width that the next one leaves in sight. */
export function handPlaces(frame: HandFrame, cards: string[]) {
  const { cardWidth } = frame;
  const room = frame.width - 2 * EDGE - cardWidth;
  const sizes = rowSizes(cards, Math.max(1, Math.floor(room / FINGER + 1.001)));
  const [rows, perRow] = [sizes.length, Math.max(...sizes)];
  const gaps = Math.max(1, perRow - 1);
  // The end cards lean outward, and get room for it where the finger can spare it.
  const widest = Math.min(room / gaps, Math.max(FINGER, (room - cardWidth * LEAN) / gaps));
  const step = Math.min(Math.max(cardWidth * 0.62, 46), widest);
  const rowStep = cardWidth * CARD_SHAPE * ROW_SHOWS;
  const used = cardWidth * CARD_SHAPE + rowStep * (rows - 1);
  const bend = rows === 1 ? 10 : 5;
  const top = (frame.height - used - bend) / 2;

  // The cards lie along a parabola that drops by `bend` at the ends of a full row.
  const reach = Math.max(Math.min(room / 2, cardWidth * 4.5), ((perRow - 1) / 2) * step);

  return sizes.flatMap((size, row) =>
    Array.from({ length: size }, (_, place) => {
      const along = (place - (size - 1) / 2) * step;
      const share = along / reach;
      return {
        x: (frame.width - cardWidth) / 2 + along,
        y: top + row * rowStep + bend * share ** 2,
        degrees: share * bend * 0.45,
        row,
        strip: step / cardWidth,
      };
    }),
  );
}
