import { expect, test } from "vitest";
import { rollingMean } from "./averages";

test("a rolling mean uses what there is until its window is full", () => {
  expect(rollingMean([6, 0, 3, 9], 3)).toEqual([6, 3, 3, 4]);
  expect(rollingMean([], 3)).toEqual([]);
});
