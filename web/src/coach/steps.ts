/** A finished deal as a row of moments: one before each move, and one for each whole trick. */

import type { Schemas, Table } from "../api/types";
import { advance } from "../table/advance";

/** Which of a seat's decisions: its card in a trick or, with no trick, one of its passes. */
export type When = Pick<Schemas["VerdictView"], "trick" | "pass_number">;

export interface Step {
  /** It is seen from the reviewed seat, while `you` is the one that the viewer played. */
  table: Table & { you: number | null };
  /** Before a pass, a hand that is not known is empty. */
  hands: string[][];
  widow: string[];
  /** How many cards have been played; null before a pass. */
  plays: number | null;
  /** What the reviewed seat does next, if it is to move. */
  move: (When & { cards: string[] }) | null;
}

export function stepsOf(deal: Schemas["Steps"]): Step[] {
  const { widow, table: start } = deal;
  const [seat, players] = [start.seat ?? 0, start.seats.length];
  const steps: Step[] = [];
  const you = deal.own_seat;
  // The plays tell every hand after the pass, even where the pass is not known.
  const afterPasses = deal.hands.map((_, holder) =>
    deal.events.flatMap((each) =>
      each.type === "played" && each.seat === holder ? each.card : [],
    ),
  );
  let { hands } = deal;
  let table = { ...start, you };
  let plays = 0;
  const note = (move: Step["move"]) =>
    steps.push({ table, hands, widow, plays: table.phase === "pass" ? null : plays, move });

  for (const event of deal.events) {
    if (event.type === "passed" && table.to_move.length === players) {
      const pass_number = table.pass_number ?? 0;
      const passes = pass_number ? deal.second_passes : deal.passes;
      note({ trick: null, pass_number, cards: passes[seat] });
      hands = hands.map((hand, holder) => {
        const received = passes[(holder - start.pass_offset + players) % players];
        const kept = hand.filter((card) => !passes[holder].includes(card));
        return hand.length ? [...kept, ...received] : [];
      });
    }
    if (event.type === "trick-taken") note(null);
    if (event.type === "played") {
      if (!plays) hands = afterPasses;
      note(event.seat === seat ? { trick: table.tricks.length, cards: [event.card] } : null);
      plays++;
      hands = hands.map((hand) => hand.filter((card) => card !== event.card));
    }
    // A last step turns the widow over, and shows whose pile it joined.
    const ends = event.type === "moon-to-choose" || event.type === "deal-over";
    if (ends && widow.length && table.phase === "play") note(null);
    table = { ...advance(table, event), you };
  }
  return steps;
}

/** How an address names a decision: `pass`, `second-pass` or a trick's number. */
export function linkTo({ trick, pass_number }: When): string {
  return String(trick ?? (pass_number ? "second-pass" : "pass"));
}

/** The step that an address ends with: a decision, or `after-` so many cards. -1 if none. */
export function linkedPlace(steps: Step[], link: string): number {
  const plays = link.match(/^after-(\d+)$/)?.[1];
  if (plays) return steps.findLastIndex((step) => step.plays === Number(plays));
  return steps.findIndex(({ move }) => move && linkTo(move) === link);
}
