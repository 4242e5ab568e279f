/** Where each seat's card and name plate go, and the widow, so that nothing overlaps at any size. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Ring {
  /** Clockwise from the viewer. */
  places: { card: Box; plate: Box }[];
  /** How far each seat's fan of backs shows above its plate, or if negative, below it. */
  fans: number[];
  /** The table, whose rim runs under the plates. */
  surface: Box;
  /** The most degrees by which the trick's cards can lie askew without touching. */
  tilt: number;
  tray: Box;
  /** Large plates. */
  roomy: boolean;
}

export const CARD_SHAPE = 1.4;

const EDGE = 4;
// A small felt shows the fans only where it is tall enough to keep the trick large.
const FAN = { roomy: 24, small: 12, leastFelt: 310 };
// Above the trick, where no plate stands there.
const RIM_ROOM = 28;
const MOST_TILT = 5;
const LARGEST_CARD = 170;
const WIDOW_STRIP = { least: 46, share: 0.155, most: 62 };
const WIDOW_MARGIN = { least: 140, most: 260 };
const WIDOW_CORNER = { least: 72, underTray: 78, most: 124, gap: 8 };

// The trick is two rows of up to four cards: [column, row], with 0 between the rows.
// prettier-ignore
const SPOTS: Record<number, [number, number][]> = {
  3: [[0, 1], [-1, -1], [1, -1]],
  4: [[0, 1], [-1, 0], [0, -1], [1, 0]],
  5: [[0, 1], [-1, 1], [-0.5, -1], [0.5, -1], [1, 1]],
  6: [[0, 1], [-1, 1], [-1, -1], [0, -1], [1, -1], [1, 1]],
  7: [[0, 1], [-1, 1], [-1.5, -1], [-0.5, -1], [0.5, -1], [1.5, -1], [1, 1]],
};

/** A widow lies in a corner that the seats leave free, or else in a strip above them. */
export function feltLayout(
  width: number,
  height: number,
  players: number,
  widowSize = 0,
): Ring & { widow: Box | null } {
  const ring = seatRing(width, 0, height, players);
  if (!widowSize) return { ...ring, widow: null };
  for (const { widow, tray } of [margin(ring, width), lowerCorner(ring), upperCorner(ring)]) {
    const fits = widow.width >= 38 + 12 * widowSize && widow.height >= WIDOW_CORNER.least;
    if (fits) return { ...ring, widow, tray };
  }
  const strip = Math.min(Math.max(height * WIDOW_STRIP.share, WIDOW_STRIP.least), WIDOW_STRIP.most);
  const lowered = seatRing(width, strip + EDGE, height, players);
  const top = Math.min(...lowered.places.flatMap(({ card, plate }) => [card.y, plate.y]));
  const y = Math.max(0, top - strip - 2 * EDGE - Math.max(...lowered.fans));
  return { ...lowered, widow: { x: EDGE, y, width: width - 2 * EDGE, height: strip } };
}

/** Outside all the plates, where no seat can seem to own it. Only a wide felt has such room. */
function margin({ places, tray }: Ring, feltWidth: number): { widow: Box; tray: Box } {
  const x = Math.max(...places.map(({ plate }) => plate.x + plate.width)) + WIDOW_CORNER.gap;
  const room = feltWidth - x - WIDOW_CORNER.gap;
  const width = room < WIDOW_MARGIN.least ? 0 : Math.min(room, WIDOW_MARGIN.most);
  const { plate } = places[0];
  const height = WIDOW_CORNER.most;
  return { widow: { x, y: plate.y + plate.height - height, width, height }, tray };
}

/** To the right of the viewer's plate. Where that is under the tray, the tray is shortened. */
function lowerCorner({ places, tray }: Ring): { widow: Box; tray: Box } {
  const { plate } = places[0];
  const last = places[places.length - 1].plate;
  const x = Math.max(last.x, plate.x + plate.width);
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

function seatRing(width: number, ceiling: number, floor: number, players: number): Ring {
  const height = floor - ceiling;
  const spots = SPOTS[players];
  const columns = 2 * Math.max(...spots.map(([x]) => x)) + 1;
  const roomy = width >= 720 && height >= 340;
  const gap = roomy ? 10 : 6;
  const column = Math.min((width - 2 * EDGE + gap) / columns, roomy ? Infinity : 170);
  const plate = roomy ? { width: 172, height: 56 } : { width: column - gap, height: 50 };

  // Plates stand above and below the trick; with room, those of the side seats stand beside it.
  const beside = (x: number) => roomy && x !== 0 && (columns === 3 || Math.abs(x) >= 1);
  const topped = spots.some(([x, y]) => y <= 0 && !beside(x));
  const fan = roomy ? FAN.roomy : height >= FAN.leastFelt ? FAN.small : 0;
  const fans = spots.map(([x, y], seat) => (!seat ? 0 : y > 0 && !beside(x) ? -fan : fan));
  const above = topped ? plate.height + gap + fan : RIM_ROOM;
  const below = plate.height + gap - Math.min(...fans);
  const across = roomy
    ? (width - 2 * (plate.width + EDGE) - gap) / columns - gap * CARD_SHAPE
    : column - 2 * gap;
  const down = (height - above - below - gap - 2 * EDGE) / 2;
  const cardWidth = Math.max(20, Math.min(across, down / CARD_SHAPE, LARGEST_CARD));
  const card = { width: cardWidth, height: cardWidth * CARD_SHAPE };

  // The cards gather in the middle, though in a crowd each stays near its own plate.
  const close = card.width + gap * CARD_SHAPE;
  const pitch = roomy || players < 5 ? close : (close + column) / 2;
  const tilt = Math.min((Math.asin(gap / card.width) * 180) / Math.PI, MOST_TILT);
  const middle = { x: width / 2, y: ceiling + (height + above - below) / 2 };
  const reach = (columns * pitch + gap) / 2;
  const spare = width / 2 - EDGE - plate.width - reach;
  const outward =
    reach + Math.min(spare, card.width * (columns === 3 ? 1.1 : 0.4)) + plate.width / 2;

  const places = spots.map(([x, y]) => {
    // Three cards make a triangle, with no gap for a fourth.
    const along = x * pitch * (players === 3 ? 0.55 : 1);
    const at = { x: middle.x + along, y: middle.y + (y * (card.height + gap)) / 2 };
    const plateAt = beside(x)
      ? { x: middle.x + Math.sign(x) * outward, y: at.y }
      : {
          x: middle.x + x * Math.max(pitch, plate.width + gap),
          y: at.y + (y > 0 ? 1 : -1) * ((card.height + plate.height) / 2 + gap),
        };
    return { card: centred(at, card), plate: centred(plateAt, plate) };
  });

  const trayWidth = columns * (roomy ? pitch : column) - gap;
  const overhead = places.filter((_, seat) => spots[seat][1] <= 0 && !beside(spots[seat][0]));
  const top = Math.max(
    middle.y - card.height - gap / 2,
    ...overhead.map((place) => place.plate.y + plate.height + gap),
  );
  const bottom = middle.y + card.height + gap / 2;
  const tray = { x: middle.x - trayWidth / 2, y: top, width: trayWidth, height: bottom - top };

  const overTrick = middle.y - card.height - gap / 2 - (topped ? gap + plate.height / 2 : RIM_ROOM);
  const rim = {
    top: Math.max(ceiling, overTrick),
    bottom: places[0].plate.y + plate.height * 0.6,
    half: Math.min(roomy ? outward : (columns * column) / 2, width / 2 - EDGE),
  };
  const surface = {
    x: middle.x - rim.half,
    y: rim.top,
    width: 2 * rim.half,
    height: rim.bottom - rim.top,
  };
  return { places, fans, surface, tilt, tray, roomy };
}

function centred(at: { x: number; y: number }, size: { width: number; height: number }): Box {
  return { x: at.x - size.width / 2, y: at.y - size.height / 2, ...size };
}

export function boxStyle({ x, y, width, height }: Box): string {
  return `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}
