/** A finished deal as a row of moments: one before each move, and one for each whole trick. */

import type { Schemas, Table } from "../api/types";
import { advance } from "../table/advance";

export interface Step {
  /** It is seen from the reviewed seat, while `you` is the one that the viewer played. */
  table: Table & { you: number | null };
  hands: string[][];
  /** How many cards have been played; null before the pass. */
  plays: number | null;
  /** What the reviewed seat does next, if it is to move. */
  move: { trick: number | null; cards: string[] } | null;
}

export function stepsOf(deal: Schemas["Steps"]): Step[] {
  const { passes, table: start } = deal;
  const [seat, players] = [start.seat ?? 0, start.seats.length];
  const steps: Step[] = [];
  const you = deal.own_seat;
  let { hands } = deal;
  let table = { ...start, you };

  if (start.phase === "pass") {
    steps.push({ table, hands, plays: null, move: { trick: null, cards: passes[seat] } });
    hands = hands.map((hand, holder) => [
      ...hand.filter((card) => !passes[holder].includes(card)),
      ...passes[(holder - start.pass_offset + players) % players],
    ]);
  }
  let plays = 0;
  for (const event of deal.events) {
    if (event.type === "trick-taken") steps.push({ table, hands, plays, move: null });
    if (event.type === "played") {
      const move = event.seat === seat ? { trick: table.tricks.length, cards: [event.card] } : null;
      steps.push({ table, hands, plays: plays++, move });
      hands = hands.map((hand) => hand.filter((card) => card !== event.card));
    }
    table = { ...advance(table, event), you };
  }
  return steps;
}

/** The step that an address ends with: `pass`, a trick's number, or `after-` so many cards. */
export function linkedPlace(steps: Step[], link: string): number {
  const plays = link.match(/^after-(\d+)$/)?.[1];
  if (plays) return steps.findLastIndex((step) => step.plays === Number(plays));
  return placeOf(steps, link === "pass" ? null : parseInt(link));
}

/** Where the seat makes its move in a trick, or its pass; -1 if nowhere. */
export function placeOf(steps: Step[], trick: number | null): number {
  return steps.findIndex((step) => step.move?.trick === trick);
}
