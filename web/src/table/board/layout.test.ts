import { describe, expect, test } from "vitest";
import { boardLayout } from "./board-layout";
import { boxAround, CARD_SHAPE, type Box } from "./box";
import { feltLayout } from "./felt-layout";
import { handFrame, handPlaces, rowSizes } from "./hand-layout";

const range = (from: number, to: number, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, place) => from + place * step);

const handOf = (count: number, suitLength = 4) =>
  range(0, count - 1).map((place) => `2${"CDSH"[Math.floor(place / suitLength) % 4]}`);

const seated = (players: number, widowSize = 0) => ({ players, widowSize, teams: false });

/** The box that a card fills when it leans either way. */
function askew({ x, y, width, height }: Box, degrees: number): Box {
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 180));
  const size = [width * cos + height * sin, height * cos + width * sin] as const;
  return boxAround(x + width / 2, y + height / 2, ...size);
}

function overlap(a: Box, b: Box): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0.01 && down > 0.01;
}

describe.each([3, 4, 5, 6, 7])("the felt for %i players", (players) => {
  test.each([0, 1, 4, 10])("holds everything with a widow of %i, and nothing overlaps", (size) => {
    const faults = [];
    for (const width of range(280, 2600, 29)) {
      for (const height of range(size ? 246 : 200, 1300, 23)) {
        const { places, fans, surface, tilt, tray, widow } = feltLayout(
          width,
          height,
          seated(players, size),
        );
        const plates = places.map(({ plate }, seat) => {
          const fan = fans[seat];
          return { ...plate, y: plate.y - Math.max(fan, 0), height: plate.height + Math.abs(fan) };
        });
        const fixed = widow ? [...plates, widow] : plates;
        const boxes = [...fixed, ...places.map(({ card }) => askew(card, tilt))];
        const outside = [...boxes, tray, surface].some(
          (box) =>
            box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height,
        );
        const crowded = boxes.some((box, at) => boxes.slice(0, at).some((b) => overlap(box, b)));
        if (outside || crowded || fixed.some((box) => overlap(box, tray))) {
          faults.push([width, height]);
        }
      }
    }
    expect(faults.slice(0, 5)).toEqual([]);
  });

  test("keeps the trick and the tray large beside a widow on a phone", () => {
    const { places, tray } = feltLayout(360, 340, seated(players, 4));
    expect(places[0].card.width).toBeGreaterThan(56);
    expect(Math.min(tray.width, tray.height)).toBeGreaterThan(125);
  });

  test("runs clockwise from the viewer at the bottom", () => {
    const { places } = feltLayout(360, 340, seated(players));
    const angles = places.map(({ card }) => {
      const [x, y] = [card.x + card.width / 2 - 180, card.y + card.height / 2 - 170];
      return (Math.atan2(-x, y) + 2 * Math.PI + 0.01) % (2 * Math.PI);
    });
    expect(angles[0]).toBeLessThan(0.1);
    expect(angles).toEqual(angles.toSorted((a, b) => a - b));
  });
});

test.each([
  // The screen below the bar, the players, their cards, and the least width of the trick's.
  [360, 592, 3, 17, 84],
  [360, 592, 4, 13, 86],
  [360, 592, 7, 7, 76],
  [360, 512, 4, 13, 68],
  [640, 312, 4, 13, 76],
  [640, 312, 7, 7, 65],
  [844, 292, 4, 13, 72],
  [844, 292, 7, 7, 72],
  [768, 976, 4, 13, 160],
  [768, 976, 7, 7, 150],
  [1280, 672, 7, 7, 98],
  // What a long reason leaves of a phone.
  [360, 455, 4, 8, 64],
])("at %i by %i the trick of %i outshines the hand", (width, height, players, cards, least) => {
  const { felt, frame } = boardLayout(width, height, seated(players), cards);
  const { card } = feltLayout(felt.width, felt.height, seated(players)).places[0];
  expect(card.width).toBeGreaterThanOrEqual(least);
  expect(card.width).toBeGreaterThan(1.15 * frame.cardWidth);
});

test("a low felt seats four round the trick, which leaves the tray its height", () => {
  expect(feltLayout(360, 220, seated(4)).tray.height).toBeGreaterThan(125);
});

test.each([
  ["CCCDDSSSSSSHH", [5, 8]],
  ["CCCCDDDDSSHHH", [8, 5]],
  ["CCCDDDSSHHHHH", [6, 7]],
  ["CCSSSSSSSSSHH", [7, 6]],
  ["CSSSSSSSS", [5, 4]],
  ["CCDDSSHH", [8]],
])("rows of up to eight split %s between suits where they can", (suits, sizes) => {
  const cards = [...suits].map((suit) => `2${suit}`);
  expect(rowSizes(cards, 8)).toEqual(sizes);
});

test("the leaning end cards keep clear of a tablet's edge", () => {
  const frame = handFrame(820, 310, 13);
  const [{ x, degrees }] = handPlaces(frame, handOf(13));
  const lean = ((frame.cardWidth * CARD_SHAPE) / 2) * Math.sin((degrees * Math.PI) / 180);
  expect(x + lean).toBeGreaterThan(4);
});

test("every card of a hand is 36 px wide to the finger, and inside the frame", () => {
  const faults = [];
  for (const width of range(280, 2000, 13)) {
    for (const full of range(5, 17)) {
      const frame = handFrame(width, 160 + (width % 120), full);
      for (const count of range(1, full)) {
        const places = handPlaces(frame, handOf(count, 1 + (width % 9)));
        const steps = places.slice(1).map((place, before) => place.x - places[before].x);
        const outside = places.some(
          ({ x, y }) =>
            x < 0 ||
            y < 0 ||
            x + frame.cardWidth > width ||
            y + frame.cardWidth * CARD_SHAPE > frame.height,
        );
        if (outside || steps.some((step) => step > 0 && step < 36))
          faults.push([width, full, count]);
      }
    }
  }
  expect(faults).toEqual([]);
});
