import { expect, test } from "vitest";
import { fitted } from "./fitting";

const BOX = { width: 100, height: 50 };
const fit = (text: string) => fitted(text, BOX, 20, (line, size) => [...line].length * size);

test.each([
  ["Ann", 20, ["Ann"]],
  ["おばあちゃん", 16, ["おばあちゃん"]],
  ["Ann Marie", 20, ["Ann", "Marie"]],
  ["あいうえお、かき", 20, ["あいうえ", "お、かき"]],
  ["W".repeat(30), 10, Array(3).fill("W".repeat(10))],
  ["👩‍👩‍👧👩‍👩‍👧", 20, ["👩‍👩‍👧", "👩‍👩‍👧"]],
])("%s fits whole", (text, size, lines) => {
  expect(fit(text)).toEqual({ size, lines });
});
