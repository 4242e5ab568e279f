/** Where the pips of a number card stand, on a card of 100 by 140. */

type Point = [x: number, y: number];

const pairs = (...rows: number[]) =>
  rows.flatMap((y): Point[] => [
    [36.5, y],
    [63.5, y],
  ]);
const singles = (...rows: number[]) => rows.map((y): Point => [50, y]);

const THREE_ROWS = pairs(25, 70, 115);
const FOUR_ROWS = pairs(22, 56, 84, 118);

export const PIPS: Record<string, Point[]> = {
  2: singles(28, 112),
  3: singles(28, 70, 112),
  4: pairs(25, 115),
  5: [...pairs(25, 115), ...singles(70)],
  6: THREE_ROWS,
  7: [...THREE_ROWS, ...singles(47.5)],
  8: [...THREE_ROWS, ...singles(47.5, 92.5)],
  9: [...FOUR_ROWS, ...singles(70)],
  T: [...FOUR_ROWS, ...singles(39, 101)],
};
