/** The board's shortcuts on a keyboard. */

import type { Action } from "../api/analysis";
import { RANKS, SUITS, type Suit } from "../cards/card";

const STEPS: Record<string, Action | undefined> = {
  ArrowLeft: { type: "back" },
  ArrowRight: { type: "forward" },
  Backspace: { type: "erase" },
};

/** Returns a listener that reads a rank and a suit, in either order, as a tap on that card. */
export function shortcuts(act: (action: Action) => void): (event: KeyboardEvent) => void {
  let [rank, suit] = ["", ""];

  return (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const elsewhere = event.target instanceof Element && event.target.closest("dialog, input");
    if (modified || elsewhere || event.repeat || event.defaultPrevented) return;
    const step = STEPS[event.key];
    // Of a typed 10, the 1 is enough.
    const letter = event.key === "1" ? "T" : event.key.toUpperCase();
    if (step) act(step);
    else if (RANKS.includes(letter)) rank = letter;
    else if (SUITS.includes(letter as Suit)) suit = letter;
    else return;
    event.preventDefault();
    if (rank && suit) act({ type: "card", card: rank + suit });
    if (step || (rank && suit)) rank = suit = "";
  };
}
