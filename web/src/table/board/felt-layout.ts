/** Where each seat's card and name plate go, so that nothing overlaps at any size. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface FeltLayout {
  /** Clockwise from the viewer. */
  places: { card: Box; plate: Box }[];
  tray: Box;
  /** Large plates, with a fan of card backs above each opponent's. */
  roomy: boolean;
}

export const CARD_SHAPE = 1.4;
export const FAN_HEIGHT = 24;

const EDGE = 4;
const LARGEST_CARD = 170;

// The trick is two rows of up to three cards: [column, row], with 0 between the rows.
// prettier-ignore
const SPOTS: Record<number, [number, number][]> = {
  3: [[0, 1], [-1, -0.6], [1, -0.6]],
  4: [[0, 1], [-1, 0], [0, -1], [1, 0]],
  5: [[0, 1], [-1, 1], [-0.5, -1], [0.5, -1], [1, 1]],
  6: [[0, 1], [-1, 1], [-1, -1], [0, -1], [1, -1], [1, 1]],
};

export function feltLayout(width: number, height: number, players: number): FeltLayout {
  const roomy = width >= 720 && height >= 340;
  const gap = roomy ? 10 : 6;
  const column = Math.min((width - 2 * EDGE + gap) / 3, roomy ? Infinity : 170);
  const plate = roomy ? { width: 172, height: 56 } : { width: column - gap, height: 50 };

  // Plates stand above and below the trick; with room, those of the side seats stand beside it.
  const spots = SPOTS[players];
  const beside = (x: number) => roomy && x !== 0;
  const topped = spots.some(([x, y]) => y <= 0 && !beside(x));
  const above = topped ? plate.height + gap + (roomy ? FAN_HEIGHT : 0) : 0;
  const below = plate.height + gap;
  const across = roomy ? (width - 2 * (plate.width + EDGE) - 4 * gap) / 3 : column - 2 * gap;
  const down = (height - above - below - gap - 2 * EDGE) / 2;
  const cardWidth = Math.max(20, Math.min(across, down / CARD_SHAPE, LARGEST_CARD));
  const card = { width: cardWidth, height: cardWidth * CARD_SHAPE };

  const pitch = roomy ? card.width + gap : column;
  const middle = { x: width / 2, y: (height + above - below) / 2 };
  const spare = width / 2 - EDGE - plate.width - 1.5 * pitch - gap / 2;
  const outward = 1.5 * pitch + gap / 2 + Math.min(spare, card.width * 0.6) + plate.width / 2;

  const places = spots.map(([x, y]) => {
    const at = { x: middle.x + x * pitch, y: middle.y + (y * (card.height + gap)) / 2 };
    const plateAt = beside(x)
      ? { x: middle.x + Math.sign(x) * outward, y: at.y }
      : { x: at.x, y: at.y + (y > 0 ? 1 : -1) * ((card.height + plate.height) / 2 + gap) };
    return { card: centred(at, card), plate: centred(plateAt, plate) };
  });

  const trayWidth = 3 * pitch - gap;
  const overhead = places.filter((_, seat) => spots[seat][1] <= 0 && !beside(spots[seat][0]));
  const top = Math.max(
    middle.y - card.height - gap / 2,
    ...overhead.map((place) => place.plate.y + plate.height + gap),
  );
  const bottom = middle.y + card.height + gap / 2;
  const tray = { x: middle.x - trayWidth / 2, y: top, width: trayWidth, height: bottom - top };
  return { places, tray, roomy };
}

function centred(at: { x: number; y: number }, size: { width: number; height: number }): Box {
  return { x: at.x - size.width / 2, y: at.y - size.height / 2, ...size };
}

export function boxStyle({ x, y, width, height }: Box): string {
  return `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}
