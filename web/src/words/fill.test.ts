import { expect, test } from "vitest";
import { fill } from "./fill";

const catalogue = {
  common: { comma: ", ", suit: "clubs" },
  demo: { holds: "{name} holds {what}.", cards: { one: "1 card", other: "{count} cards" } },
};

test("arguments may be lists and phrases", () => {
  const what = ["♠Q", { key: "common.suit", args: {} }];
  expect(fill(catalogue, "demo.holds", { name: "Ume", what })).toBe("Ume holds ♠Q, clubs.");
});

test("a count chooses the form", () => {
  expect([1, 2].map((count) => fill(catalogue, "demo.cards", { count }))).toEqual([
    "1 card",
    "2 cards",
  ]);
});

test("a name is never read as a slot or a pattern", () => {
  expect(fill(catalogue, "demo.holds", { name: "{what} $&", what: "x" })).toBe(
    "{what} $& holds x.",
  );
});
