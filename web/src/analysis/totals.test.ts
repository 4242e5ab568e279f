import { expect, test } from "vitest";
import { readTotal } from "./totals";

test("a total reads as the penalty that its table would mean by it", () => {
  const typed = ["25", "-25", "−２５ ", "+26", "", "2.5", "x"];
  expect(typed.map((text) => readTotal(text, true))).toEqual([25, 25, 25, -26, 0, null, null]);
  expect(typed.map((text) => readTotal(text, false))).toEqual([25, -25, -25, 26, 0, null, null]);
});
