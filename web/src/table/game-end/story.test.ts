import { expect, test } from "vitest";
import { storyOf } from "./story";

const deals = (...rows: number[][]) =>
  rows.map((totals, deal) => ({
    ...{ deal, totals, points: [], clear: [], carry: 0, sun: false },
    shooter: deal === 2 ? 1 : null,
  }));
const ALONE = [[0], [1], [2]];

test("the turning point is the deal from which the winner led alone", () => {
  const story = storyOf(
    deals([5, 1, 20], [5, 27, 20], [31, 27, 46], [40, 40, 50], [60, 41, 55]),
    ALONE,
  );
  expect(story.turn).toEqual({ side: 1, at: 4, behind: 22 });
  expect(story.leadChanges).toBe(2);
  expect(story.places[0]).toEqual([2, 1, 2, 1, 3]);
  expect(story.moons).toEqual([{ at: 2, shooter: 1, sun: false }]);
});

test("a side that always led has no comeback, and a shared win no turning point", () => {
  const partners = [
    [0, 2],
    [1, 3],
  ];
  const led = storyOf(deals([3, 23, 3, 23], [20, 32, 20, 32]), partners);
  expect([led.turn, led.leadChanges]).toEqual([{ side: 0, at: 0, behind: 0 }, 0]);
  expect(storyOf(deals([0, 6, 20], [16, 16, 20]), ALONE).turn).toBeNull();
});
