/** Each seat's card and name plate, in whichever arrangement leaves the trick largest. */

import { boxAround, CARD_SHAPE, type Box } from "./box";

export interface Ring {
  /** Clockwise from the viewer. */
  places: { card: Box; plate: Box }[];
  /** How far each seat's fan of backs shows above its plate, or if negative, below it. */
  fans: number[];
  /** The table, whose rim runs under the plates. */
  surface: Box;
  /** The radius of the table's corners. */
  round: number;
  /** The most degrees by which the trick's cards can lie askew without touching. */
  tilt: number;
  tray: Box;
  /** Large plates. */
  roomy: boolean;
}

interface Room {
  width: number;
  top: number;
  bottom: number;
  players: number;
  teams: boolean;
  /** Whether a small table may give its middle seats one-line plates, which take its corners. */
  slim: boolean;
}

interface Arrangement {
  roomy: boolean;
  /** The side seats' plates stand beside the trick, and not above or below it. */
  flanked: boolean;
  fan: number;
}

export const EDGE = 3;

// `gap` lies above and below a card, `apart` beside it, and `rim` between it and the table's edge.
const SIZES = {
  roomy: { gap: 10, apart: 14, rim: 30, plate: { least: 172, width: 172, height: 56 } },
  small: { gap: 5, apart: 7, rim: 11, plate: { least: 108, width: 128, height: 48 } },
};
// Where only one stands on each side, a plate may be this narrow.
const NARROW_PLATE = 84;
const SLIM = { width: 244, height: 32 };
// The special cards that a seat has taken lie beside a slim plate.
const TROPHIES = 38;
const FAN = { roomy: 24, small: 12 };
// Partners' tags, and the cards that narrow plates have taken, stand on the plates' top edges.
const TAG = 12;
// A small felt gives up the fans to keep its cards this wide.
const FAIR_CARD = 76;
// Beside smaller cards, one plate would touch the next.
const LEAST_FLANKED = 48;
const LARGEST_CARD = 170;
// Above the trick, where no plate stands there.
const RIM_ROOM = 26;
const MOST_TILT = 5;

// The trick is two rows of up to four cards: [column, row], with 0 between the rows.
// prettier-ignore
const SPOTS: Record<number, [number, number][]> = {
  3: [[0, 1], [-1, -1], [1, -1]],
  4: [[0, 1], [-1, 0], [0, -1], [1, 0]],
  5: [[0, 1], [-1, 1], [-0.5, -1], [0.5, -1], [1, 1]],
  6: [[0, 1], [-1, 1], [-1, -1], [0, -1], [1, -1], [1, 1]],
  7: [[0, 1], [-1, 1], [-1.5, -1], [-0.5, -1], [0.5, -1], [1.5, -1], [1, 1]],
};

export const cardWidthOf = (ring: Ring) => ring.places[0].card.width;

export function seatRing(room: Room): Ring {
  const roomy = room.width >= 720 && room.bottom - room.top >= 340;
  const [wide, tall] = [true, false].map((flanked) => {
    if (roomy) return arranged(room, { roomy, flanked, fan: FAN.roomy });
    const [fanned, bare] = [FAN.small, 0].map((fan) => arranged(room, { roomy, flanked, fan }));
    return cardWidthOf(fanned) >= Math.min(cardWidthOf(bare), FAIR_CARD) ? fanned : bare;
  });
  // Seats on every side look more like a table, which is worth a little of the cards' size.
  return cardWidthOf(wide) >= Math.max(0.91 * cardWidthOf(tall), LEAST_FLANKED) ? wide : tall;
}

function arranged(room: Room, arrangement: Arrangement): Ring {
  const { roomy, flanked, fan } = arrangement;
  const { width, players } = room;
  const spots = SPOTS[players];
  const { gap, apart, plate: block, rim } = roomy ? SIZES.roomy : SIZES.small;
  const columns = 2 * Math.max(...spots.map(([x]) => x)) + 1;
  const isBeside = (x: number) => flanked && Math.abs(x) >= 1;
  const isSlim = (x: number) => room.slim && !roomy && Math.abs(x) < 1 && (flanked || players < 5);
  const plateHeight = (x: number) => (isSlim(x) ? SLIM : block).height;
  const fans = spots.map(([x, y], seat) => (!seat ? 0 : y > 0 && !isBeside(x) ? -fan : fan));

  // The cards take all the room that the plates and the rim leave.
  const [topX] = spots.find(([x, y]) => y < 0 && !isBeside(x)) ?? [];
  const tag = room.teams || (columns > 3 && !flanked) ? TAG : 0;
  const above = gap + (topX === undefined ? RIM_ROOM : Math.max(fan, tag) + plateHeight(topX));
  const below = gap + plateHeight(0) - Math.min(...fans);
  const down = (room.bottom - room.top - 2 * EDGE - above - below - gap) / 2;
  const leastPlate = players < 5 && !roomy ? NARROW_PLATE : block.least;
  const margin = EDGE + (flanked ? leastPlate + apart : players < 5 ? 2 * rim + gap : rim);
  const across = (width - 2 * margin + apart) / columns - apart;
  const cardWidth = Math.max(20, Math.min(across, down / CARD_SHAPE, LARGEST_CARD));
  const cardHeight = cardWidth * CARD_SHAPE;
  const middle = { x: width / 2, y: (room.top + room.bottom + above - below) / 2 };
  const trickTop = middle.y - cardHeight - gap / 2;
  const trickBottom = middle.y + cardHeight + gap / 2;

  // They gather in the middle, though in a crowd each stays near its own plate.
  const close = cardWidth + apart;
  const inRow = Math.min((width - 2 * EDGE + gap) / columns - gap, block.width);
  const platePitch = Math.max(close, inRow + gap);
  const pitch = flanked || players < 5 ? close : Math.min((close + platePitch) / 2, across + apart);
  // Three cards make a triangle, with no gap for a fourth.
  const cardX = (x: number) => x * pitch * (players === 3 ? 0.55 : 1);
  const reach = cardX((columns - 1) / 2) + cardWidth / 2 + apart;

  // Only plates that stand in a row have to share its width.
  const inner = flanked ? reach : players === 3 ? 2 * gap : cardWidth / 2 + apart;
  const standsAlone = flanked || players === 3 || (players === 4 && isSlim(0));
  const plateWidth = standsAlone ? Math.min(width / 2 - EDGE - inner, block.width) : inRow;
  const farthest = (width - plateWidth) / 2 - EDGE;
  const outward = Math.min(
    flanked
      ? reach + cardWidth * (columns === 3 ? 1.1 : 0.4) + plateWidth / 2
      : ((columns - 1) / 2) * platePitch + (players === 4 ? 4 * apart : 0),
    farthest,
  );
  const slimWidth = (x: number) => Math.min(SLIM.width, (width - 2 * TROPHIES) / (x ? 2 : 1));

  const places = spots.map(([x, y]) => {
    const size = isSlim(x) ? slimWidth(x) : plateWidth;
    const plateX =
      isBeside(x) || y === 0
        ? Math.sign(x) * outward
        : players === 3
          ? x * Math.min(0.7 * platePitch + gap, farthest)
          : x * Math.max(flanked ? close : platePitch, size + gap);
    // Under a long plate at the top, a side seat's plate may push its card down.
    const cardTop = Math.min(trickTop + TAG + block.height + 2 * gap, trickBottom - cardHeight);
    const pushed = cardTop + cardHeight / 2;
    const row = middle.y + (y * (cardHeight + gap)) / 2;
    const cardY = y === 0 && !flanked && isSlim(0) ? Math.max(row, pushed) : row;
    const toPlate = isBeside(x) ? 0 : (y > 0 ? 1 : -1) * ((cardHeight + plateHeight(x)) / 2 + gap);
    return {
      card: boxAround(middle.x + cardX(x), cardY, cardWidth, cardHeight),
      plate: boxAround(middle.x + plateX, cardY + toPlate, size, plateHeight(x)),
    };
  });

  const overhead = places.filter((_, seat) => spots[seat][1] <= 0 && !isBeside(spots[seat][0]));
  const trayTop = Math.max(trickTop, ...overhead.map(({ plate }) => plate.y + plate.height + gap));
  const trayWidth = 2 * outward + (flanked ? -plateWidth - 2 * gap : plateWidth);
  const tray = boxAround(middle.x, (trayTop + trickBottom) / 2, trayWidth, trickBottom - trayTop);

  const rimTop = trickTop - (topX === undefined ? RIM_ROOM : gap + plateHeight(topX) / 2);
  const height = trickBottom + gap + plateHeight(0) * 0.6 - rimTop;
  // A full curve would cut under the corner cards of a crowded or a narrow table.
  const round = height * (flanked ? (roomy ? 0.5 : 0.3) : players < 5 ? 0.22 : 0.12);
  // The rim passes under the plates beside the trick, and a small table's nearer their outer ends.
  const intoCurve = players === 4 ? 0 : Math.max(0, (cardHeight + gap - height) / 2 + round);
  const half = flanked
    ? outward + round - Math.sqrt(round ** 2 - intoCurve ** 2) + (roomy ? 0 : 2 * rim)
    : Math.max(outward + plateWidth / 2, reach + 2 * rim);
  const span = Math.min(2 * half, width - 2 * EDGE);
  const surface = boxAround(middle.x, rimTop + height / 2, span, height);

  // Two neighbours that lean together each take half of the space between them.
  const lean = Math.min((pitch - cardWidth - EDGE) / cardHeight, (gap - 1) / cardWidth);
  const tilt = Math.min((Math.atan(lean) * 180) / Math.PI, MOST_TILT);
  return { places, fans, surface, round, tilt, tray, roomy };
}
