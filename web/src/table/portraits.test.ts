import { expect, test } from "vitest";
import { portraitsOf } from "./portraits";

const seated = (...chosen: (number | undefined)[]) =>
  portraitsOf(chosen.map((portrait) => ({ portrait })));
const _ = undefined;

test("a seat has its own portrait until someone chooses that one", () => {
  expect(seated(_, _, _, _)).toEqual([0, 1, 2, 3]);
  expect(seated(9, _, _, _)).toEqual([9, 1, 2, 3]);
  expect(seated(2, _, _, _)).toEqual([2, 1, 0, 3]);
  expect(new Set(seated(4, 5, 6, _, _, _, _)).size).toBe(7);
});
