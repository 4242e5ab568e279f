import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Table } from "../api/types";
import { Playback, type Step } from "./playback.svelte";

vi.mock("./pace", () => ({ paced: (ms: number) => ms }));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
});
afterEach(() => vi.useRealTimers());

const rules = { hand_size: 2, options: { pass_count: 2, second_pass: 1 } };

function playing(steps: object[]): Playback {
  const table = {
    ...{ seq: 0, seat: 0, phase: "play", deal: 0, hand: ["2C", "9D"], seats: [{}, {}, {}] },
    ...{ hand_sizes: [2, 2, 2], taken: [0, 0, 0], tricks: [], rules },
    trick: { seats: [], cards: [], winner: null },
  };
  const playback = new Playback(table as unknown as Table, () => {});
  steps.forEach((step, before) => playback.add({ seq: before + 1, ...step } as Step));
  return playback;
}

const TRICK = [
  { type: "played", seat: 0, card: "2C", winner: 0, turn: 1 },
  { type: "played", seat: 1, card: "KC", winner: 1, turn: 2 },
  { type: "played", seat: 2, card: "AH", winner: 1, turn: null },
  { type: "trick-taken", seat: 1, points: 1 },
];
const DEAL_OVER = { type: "deal-over", totals: [0, 1, 0] };
const dealt = (deal: number) => ({ type: "dealt", deal, hand: [], turn: null });

test("one's own card shows at once, and a finished trick stays for a second", () => {
  const playback = playing(TRICK);
  expect(playback.table.trick.cards).toEqual(["2C"]);
  vi.advanceTimersByTime(1000);
  expect(playback.table.trick.cards).toHaveLength(3);
  vi.advanceTimersByTime(950);
  expect([playback.table.trick.cards.length, playback.sweeping]).toEqual([3, false]);
  vi.runAllTimers();
  expect([playback.table.trick.cards, playback.table.taken]).toEqual([[], [0, 1, 0]]);
});

test("what led up to a card that the timer played is not shown at length", () => {
  const playback = playing([...TRICK.slice(1), { ...TRICK[0], card: "9D" }]);
  expect([playback.table.seq, playback.table.hand]).toEqual([4, ["2C"]]);
});

test("a claim is shown for a while, however many cards it plays out, and they are not", () => {
  const fallen = TRICK.map((step) => ({ ...step, claimed: true }));
  const claim = { type: "claimed", seat: 1, cards: ["KC", "AC"] };
  const playback = playing([claim, ...Array(12).fill(fallen).flat(), DEAL_OVER]);
  vi.advanceTimersByTime(3800);
  expect(playback.table).toMatchObject({ seq: 1, hand: ["2C", "9D"], claim: { seat: 1 } });
  vi.advanceTimersByTime(100);
  expect(playback.table).toMatchObject({ phase: "deal-over", taken: [0, 12, 0] });
});

test("the widow is shown for a while before the summary covers it", () => {
  const shown = { type: "widow-shown", seat: 1, cards: ["QS"], hidden: 0, pile_points: 14 };
  const playback = playing([shown, DEAL_OVER]);
  vi.advanceTimersByTime(1500);
  expect(playback.table).toMatchObject({ phase: "play", widow: ["QS"], taken: [0, 14, 0] });
  vi.runAllTimers();
  expect(playback.table.phase).toBe("deal-over");
});

test("a second pass follows the first, and keeps its cards apart", () => {
  const playback = playing([
    { ...dealt(0), hand: ["2C", "9D"] },
    { type: "passed", seat: 0, cards: ["2C", "9D"] },
    { type: "received", cards: ["QS", "AH"], turn: null },
    { type: "passed", seat: 0, cards: ["QS"] },
  ]);
  vi.runAllTimers();
  expect(playback.table).toMatchObject({
    ...{ phase: "pass", pass_number: 1, pass_size: 1, to_move: [1, 2] },
    ...{ hand: ["AH"], hand_sizes: [1, 2, 2], second_passed: ["QS"], second_received: [] },
  });
});

test("the summary stays until its reader is ready, whoever dealt", () => {
  const playback = playing([DEAL_OVER, dealt(1)]);
  vi.runAllTimers();
  expect(playback.table.phase).toBe("deal-over");
  playback.leaveSummary();
  expect([playback.table.phase, playback.table.deal]).toEqual(["pass", 1]);
});

test("someone who slept through deals is shown the latest summary alone", () => {
  const playback = playing([DEAL_OVER, dealt(1), DEAL_OVER, dealt(2)]);
  vi.runAllTimers();
  expect([playback.table.phase, playback.table.deal]).toEqual(["deal-over", 1]);
});

test("an undo drops what was still to be shown", () => {
  const playback = playing([...TRICK, { type: "rewound" }]);
  vi.runAllTimers();
  expect([playback.table.seq, playback.table.taken]).toEqual([5, [0, 0, 0]]);
});

test("nothing moves after leaving in the middle of a trick", () => {
  const playback = playing(TRICK);
  playback.stop();
  vi.runAllTimers();
  expect(playback.table.seq).toBe(1);
});
