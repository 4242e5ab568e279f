import type { Move } from "../api/types";

/** The cards of a pass, or the one played. */
export function cardsOf(move: Move): string[] {
  if ("pass" in move) return move.pass;
  return "play" in move ? [move.play] : [];
}
