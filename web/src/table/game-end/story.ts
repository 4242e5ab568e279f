/** How a finished game went, from its scores. A side is one seat where there are no teams. */

import type { Schemas } from "../../api/types";

type DealScore = Schemas["DealScore"];

export interface Story {
  /** For each side, its place after each deal. Sides with one total share a place. */
  places: number[][];
  /** How often the sole lead passed from one side to another. */
  leadChanges: number;
  /** It is null where the win is shared. */
  turn: {
    side: number;
    /** The place in the list of the deal from which the winner led alone to the end. */
    at: number;
    /** The most that the winner had trailed by. */
    behind: number;
  } | null;
  /** Each moon, with the place of its deal in the list. */
  moons: { at: number; shooter: number; sun: boolean }[];
}

export function storyOf(deals: DealScore[], sides: number[][]): Story {
  const totals = deals.map((deal) => sides.map(([seat]) => deal.totals[seat]));
  const leaders = totals.map((row) => {
    const best = Math.min(...row);
    return row.indexOf(best) === row.lastIndexOf(best) ? row.indexOf(best) : null;
  });
  const sole = leaders.filter((side) => side !== null);
  const winner = leaders.at(-1) ?? null;
  return {
    places: sides.map((_, side) =>
      totals.map((row) => 1 + row.filter((total) => total < row[side]).length),
    ),
    leadChanges: sole.filter((side, place) => place && side !== sole[place - 1]).length,
    turn:
      winner === null
        ? null
        : {
            side: winner,
            at: leaders.findLastIndex((side) => side !== winner) + 1,
            behind: Math.max(...totals.map((row) => row[winner] - Math.min(...row))),
          },
    moons: deals.flatMap(({ shooter, sun }, at) => (shooter === null ? [] : { at, shooter, sun })),
  };
}
