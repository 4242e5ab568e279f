import { describe, expect, test } from "vitest";
import type { Edit, Entry, Pad, PadRow } from "../api/pads";
import { spread, ticks } from "../ui/chart";
import { readTyped, typedAgain } from "./entry/typed";
import { linesOf, sameEntry, undoTarget } from "./lines";
import { withSoftHyphen } from "./names";
import { bySide, sideNames } from "./sides";

const moon = (shooter: number): Entry => ({ kind: "moon", shooter, cards: {}, answers: {} });
const rows = ["a", "b"].map(
  (id) => ({ id, entry: moon(0), entries: [id, `${id}-too`], rivals: [] }) as unknown as PadRow,
);
const add = (id: string): Edit => ({ id, type: "add", after: null, entry: moon(1) });
const undo = (edit: string): Edit => ({ id: `undo-${edit}`, type: "undo", edit });
const shown = (...waiting: Edit[]) =>
  linesOf(rows, waiting).map((line) => (line.row ? line.id : `${line.id}?`));

describe("waiting edits", () => {
  test("lie over the server's rows", () => {
    expect(shown(add("c"), add("d"))).toEqual(["a", "b", "c?", "d?"]);
    expect(shown({ id: "x", type: "correct", row: "a", entry: moon(2) })).toEqual(["a?", "b"]);
    expect(shown({ id: "x", type: "remove", row: "a" })).toEqual(["b"]);
  });

  test("do not show twice when the row arrives before its answer", () => {
    expect(shown(add("b"), add("c"))).toEqual(["a", "b", "c?"]);
  });

  test("leave another phone's row alone once they have joined it", () => {
    expect(shown(add("b-too"))).toEqual(["a", "b"]);
    expect(shown({ id: "x", type: "remove", row: "b-too", saw: ["b-too"] })).toEqual(["a", "b"]);
  });

  test("are undone last first, and then the server's last edit is", () => {
    const pad = { undo: { edit: "b", type: "add" } } as Pad;
    const waiting = [add("c"), add("d")];
    for (const target of ["d", "c", "b"]) {
      expect(undoTarget(pad, waiting)?.edit).toBe(target);
      waiting.push(undo(target));
    }
    expect(undoTarget(pad, waiting)).toBeNull();
    expect(shown(...waiting)).toEqual(["a"]);
    expect(shown(...waiting, undo("undo-b"))).toEqual(["a", "b"]);
  });
});

test("entries are the same whatever the order of their fields", () => {
  expect(sameEntry(moon(1), { answers: {}, cards: {}, shooter: 1, kind: "moon" })).toBe(true);
  expect(sameEntry(moon(1), moon(2))).toBe(false);
});

test.each([
  ["13,5,2,", false, [13, 5, 2, 6]],
  ["１３, ５ ,,", false, [13, 5, 0, 0]],
  ["−13,▲5,-2,", true, [13, 5, 2, 6]],
  ["-13,-5,-8,0", false, [-13, -5, -8, 0]],
  ["-26,0,0,", true, [-26, 0, 0, 0]],
  ["-20,0,0,", true, [20, 0, 0, 6]],
  ["0,-1,0,", true, [0, 1, 0, 25]],
  ["-13,-13,0,", true, [13, 13, 0, 0]],
  ["-52,0,0,0", true, [-52, 0, 0, 0]],
  [",26,26,26", false, [0, 26, 26, 26]],
  ["1.5,x,-,3", false, [null, null, null, 3]],
])("typing %s", (text, minus, points) => {
  expect(readTyped(text.split(","), 26, 26, { show_minus: minus, moon: "shooter" }).points).toEqual(
    points,
  );
});

test.each([
  ["-20,10,0,", "shooter", [20, -10, 0, 6]],
  ["-10,13,7,", "shooter", [-10, 13, 7, 6]],
  ["-26,-10,0,0", "shooter", [-26, -10, 0, 0]],
  ["-26,10,0,0", "shooter", [26, -10, 0, 0]],
  ["-10,26,26,26", "others", [-10, 26, 26, 26]],
])("typing %s where a bonus is shown as plus", (text, moon, points) => {
  expect(readTyped(text.split(","), 16, 26, { show_minus: true, moon }).points).toEqual(points);
});

const CLUB = { show_minus: true, moon: "off", clear_bonus: 26 };

test.each([
  ["13,13,,,", [13, 13, 0, 0, 0]],
  ["-13,-13,+8,+8,+8", [13, 13, -8, -8, -8]],
  ["-13,-13,8,8,8", [13, 13, -8, -8, -8]],
  ["13,13,+8,+8,+8", [13, 13, -8, -8, -8]],
  ["13,13,-8,-8,-8", [13, 13, -8, -8, -8]],
  ["-13,-13,13,13", [13, 13, -13, -13]],
  ["+54,-13,-5,-4,", [-54, 13, 5, 4, 4]],
])("typing %s where those who are clear score plus", (text, points) => {
  expect(readTyped(text.split(","), 26, 26, CLUB).points).toEqual(points);
  expect(readTyped(typedAgain(points, CLUB), 26, 26, CLUB).points).toEqual(points);
});

test.each([
  ["13,13,-8,-13,-8", 26, 5, [13, 13, -8, -13, -8]],
  ["-13,-13,+8,+13,+8", 26, 5, [13, 13, -8, -13, -8]],
  ["-20,-6,+10,+16", 20, 6, [20, 6, -10, -16]],
])("typing %s with a no-trick bonus as well", (text, clear_bonus, no_trick_bonus, points) => {
  const options = { ...CLUB, clear_bonus, no_trick_bonus };
  expect(readTyped(text.split(","), 26, 26, options).points).toEqual(points);
  expect(readTyped(typedAgain(points, options), 26, 26, options).points).toEqual(points);
});

test("partners have one name and one number", () => {
  const rules = { options: { teams: 2 } } as Pad["rules"];
  expect(sideNames({ names: ["A", "Us", "C", "Us"], rules })).toEqual(["A & C", "Us"]);
  expect(bySide(2, [20, 6, 20, 6])).toEqual([20, 6]);
  expect(bySide(2, [13, 6, 7, 0])).toEqual([20, 6]);
});

test.each([
  ["Grandmother", "Grand-mother"],
  ["Christopher", "Chris-topher"],
  ["Tom", "Tom"],
  ["Mary Elizabeth", "Mary Elizabeth"],
  ["ひいおばあちゃん", "ひいおばあちゃん"],
])("%s breaks as %s", (name, broken) => {
  expect(withSoftHyphen(name).replace("\u00ad", "-")).toBe(broken);
});

test("the chart's scale is round, and its labels keep apart", () => {
  expect(ticks(-26, 101, 5)).toEqual([0, 50, 100].map((n) => expect.closeTo(n)));
  expect(ticks(1, 3, 8)).toEqual([1, 2, 3]);
  expect(spread([100, 10, 100, 12], 14, 100)).toEqual([86, 10, 100, 24]);
});
