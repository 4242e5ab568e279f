/** Where the seats and the widow go on the felt, so that nothing overlaps at any size. */

import type { Box } from "./box";
import { EDGE, seatRing, type Ring } from "./seat-ring";

/** As much of the rules as shapes a table. */
export interface Seating {
  players: number;
  widowSize: number;
  teams: boolean;
}

const WIDOW_STRIP = { least: 46, share: 0.155, most: 62 };
const WIDOW_MARGIN = { least: 140, most: 260 };
const WIDOW_CORNER = { least: 72, underTray: 78, most: 124, gap: 8 };

/** A widow lies in a corner that the seats leave free, or else in a strip above them. */
export function feltLayout(
  width: number,
  height: number,
  { players, widowSize, teams }: Seating,
): Ring & { widow: Box | null } {
  const room = { width, top: 0, bottom: height, players, teams };
  const ring = seatRing({ ...room, slim: !widowSize });
  if (!widowSize) return { ...ring, widow: null };
  for (const { widow, tray } of [margin(ring, width), lowerCorner(ring), upperCorner(ring)]) {
    const fits = widow.width >= 38 + 12 * widowSize && widow.height >= WIDOW_CORNER.least;
    if (fits) return { ...ring, widow, tray };
  }
  const strip = Math.min(Math.max(height * WIDOW_STRIP.share, WIDOW_STRIP.least), WIDOW_STRIP.most);
  const lowered = seatRing({ ...room, top: strip, slim: true });
  const top = Math.min(...lowered.places.flatMap(({ card, plate }) => [card.y, plate.y]));
  const y = Math.max(0, top - strip - 4 * EDGE - Math.max(...lowered.fans));
  return { ...lowered, widow: { x: EDGE, y, width: width - 2 * EDGE, height: strip } };
}

/** Outside all the plates, where no seat can seem to own it. Only a wide felt has such room. */
function margin({ places, tray }: Ring, feltWidth: number): { widow: Box; tray: Box } {
  const boxes: Box[] = [tray, ...places.flatMap(Object.values)];
  const x = Math.max(...boxes.map((box) => box.x + box.width)) + WIDOW_CORNER.gap;
  const room = feltWidth - x - WIDOW_CORNER.gap;
  const width = room < WIDOW_MARGIN.least ? 0 : Math.min(room, WIDOW_MARGIN.most);
  const { plate } = places[0];
  const height = WIDOW_CORNER.most;
  return { widow: { x, y: plate.y + plate.height - height, width, height }, tray };
}

/** To the right of the viewer's plate. Where that is under the tray, the tray is shortened. */
function lowerCorner({ places, tray }: Ring): { widow: Box; tray: Box } {
  const { card, plate } = places[0];
  const last = places[places.length - 1].plate;
  const x = Math.max(last.x, plate.x + plate.width, card.x + card.width + 2 * EDGE);
  const over = places.flatMap(Object.values).filter((box) => box.x + box.width > x + 1);
  const bottom = plate.y + plate.height;
  const underTray = x < tray.x + tray.width;
  const y = Math.max(
    bottom - (underTray ? WIDOW_CORNER.underTray : WIDOW_CORNER.most),
    ...over.map((box) => box.y + box.height + WIDOW_CORNER.gap),
  );
  const height = underTray ? Math.min(tray.height, y - EDGE - tray.y) : tray.height;
  return {
    widow: { x, y, width: last.x + last.width - x, height: bottom - y },
    tray: { ...tray, height },
  };
}

/** To the right of the trick's upper row. The tray is narrowed to keep clear of it. */
function upperCorner({ places, tray }: Ring): { widow: Box; tray: Box } {
  const cards = places.map(({ card }) => card);
  const { y, height } = cards.reduce((a, b) => (b.y < a.y ? b : a));
  const row = cards.filter((card) => card.y < y + height);
  const x = Math.max(...row.map((card) => card.x + card.width)) + WIDOW_CORNER.gap;
  const width = tray.x + tray.width - x;
  const inset = width + EDGE;
  return {
    widow: { x, y, width, height: Math.min(height - EDGE, WIDOW_CORNER.most) },
    tray: { ...tray, x: tray.x + inset, width: tray.width - 2 * inset },
  };
}
