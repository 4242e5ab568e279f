import type { Move, Table } from "../api/types";

/** The cards of a pass, or the one played. */
export function cardsOf(move: Move): string[] {
  if ("pass" in move) return move.pass;
  return "play" in move ? [move.play] : [];
}

/** The table stopped for a verdict: nobody is to move, and a trick just finished stays on it. */
export function held(table: Table): Table {
  const trick = table.trick.cards.length
    ? { ...table.trick, winner: null }
    : (table.tricks.at(-1) ?? table.trick);
  return { ...table, trick, turn: null, to_move: [], legal: [] };
}
