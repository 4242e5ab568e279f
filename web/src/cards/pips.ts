/** Where the pips of a number card stand, on a card of 100 by 140. */

type Point = [x: number, y: number];

const pairs = (...rows: number[]) =>
  rows.flatMap((y): Point[] => [
    [38.8, y],
    [61.2, y],
  ]);
const singles = (...rows: number[]) => rows.map((y): Point => [50, y]);

const THREE_ROWS = pairs(22, 70, 118);
const FOUR_ROWS = pairs(19, 54, 86, 121);

export const PIPS: Record<string, { size: number; places: Point[] }> = {
  2: { size: 1.3, places: singles(30, 110) },
  3: { size: 1.3, places: singles(28, 70, 112) },
  4: { size: 0.9, places: pairs(22, 118) },
  5: { size: 0.9, places: [...pairs(22, 118), ...singles(70)] },
  6: { size: 0.9, places: THREE_ROWS },
  7: { size: 0.9, places: [...THREE_ROWS, ...singles(46)] },
  8: { size: 0.9, places: [...THREE_ROWS, ...singles(46, 94)] },
  9: { size: 0.84, places: [...pairs(19, 51, 89, 121), ...singles(70)] },
  T: { size: 0.84, places: [...FOUR_ROWS, ...singles(36.5, 103.5)] },
};
