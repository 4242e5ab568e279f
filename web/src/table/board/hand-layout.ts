/** A hand as a fan, in as many rows as it takes to leave every card wide enough for a finger. */

import { CARD_SHAPE } from "./felt-layout";

export const RAISE = 14;

const FINGER = 37;
const EDGE = 6;
const SMALLEST_CARD = 50;
const ROW_SHOWS = 0.55;
const LEAN = 0.14;

export interface HandFrame {
  width: number;
  height: number;
  cardWidth: number;
}

/** The room for a full hand. It keeps its size as cards are played, so the table holds still. */
export function handFrame(width: number, mostHeight: number, full: number): HandFrame {
  for (let rows = 1; ; rows++) {
    const tall = CARD_SHAPE * (1 + ROW_SHOWS * (rows - 1));
    const allowed = rows === 1 ? mostHeight * 0.82 : mostHeight;
    const wanted = Math.min(Math.max((allowed - 2 * RAISE) / tall, SMALLEST_CARD), 124);
    const fits = width - 2 * EDGE - FINGER * (Math.ceil(full / rows) - 1);
    if (fits >= (rows === 1 ? wanted : SMALLEST_CARD) || rows === 4) {
      const cardWidth = Math.min(wanted, Math.max(fits, SMALLEST_CARD));
      return { width, cardWidth, height: cardWidth * tall + 2 * RAISE };
    }
  }
}

export function handPlaces(frame: HandFrame, count: number) {
  const { cardWidth } = frame;
  const room = frame.width - 2 * EDGE - cardWidth;
  const rows = Math.ceil(count / Math.max(1, Math.floor(room / FINGER + 1.001)));
  const perRow = Math.ceil(count / rows);
  const gaps = Math.max(1, perRow - 1);
  // The end cards lean outward, and get room for it where the finger can spare it.
  const widest = Math.min(room / gaps, Math.max(FINGER, (room - cardWidth * LEAN) / gaps));
  const step = Math.min(Math.max(cardWidth * 0.62, 46), widest);
  const rowStep = cardWidth * CARD_SHAPE * ROW_SHOWS;
  const used = cardWidth * CARD_SHAPE + rowStep * (rows - 1);
  const bend = rows === 1 ? 10 : 5;
  const top = (frame.height - used - bend) / 2;

  return Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const along = ((place % perRow) - (inRow - 1) / 2) * step;
    // The cards lie along a parabola that drops by `bend` at the ends of a full row.
    const reach = Math.min(room / 2, cardWidth * 4.5);
    const share = along / Math.max(reach, ((perRow - 1) / 2) * step);
    return {
      x: (frame.width - cardWidth) / 2 + along,
      y: top + row * rowStep + bend * share ** 2,
      degrees: share * bend * 0.45,
    };
  });
}
