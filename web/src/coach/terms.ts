/** How the review names moves, points and players. */

import type { PastGame } from "../api/coach";
import type { Table } from "../api/types";
import { cardLabel } from "../cards/card";
import { seatName } from "../table/names";
import { listed, t } from "../words/words.svelte";
import type { When } from "./steps";

export function whenText({ trick, pass_number }: When): string {
  if (trick !== null) return t("review.trick", { number: trick + 1 });
  return t(pass_number ? "review.second-pass" : "review.pass");
}

export function cardsText(cards: string[]): string {
  return cards.map(cardLabel).join("");
}

/** In words, since the sign of a penalty differs from table to table. */
export function swingText(points: number): string {
  const gap = Math.abs(points).toFixed(1);
  if (gap === "0.0") return t("review.nothing-lost");
  return t(points > 0 ? "review.lost" : "review.gained", { gap });
}

export function playersText(game: Pick<PastGame, "seat" | "seats">): string {
  return listed([...game.seats.keys()].map((seat) => seatName(game, seat)));
}

/** Every seat in order of play, the viewer's first. */
export function seatsFromOwn({ seat, seats }: Pick<PastGame, "seat" | "seats">): number[] {
  return seats.map((_, step) => ((seat ?? 0) + step) % seats.length);
}

/** The address that leads back to the moment from which this table plays on, if it does. */
export function reviewOf(table: Table): string | undefined {
  const game = table.parent?.match(/^(?:tables|reviews)\/(.+)/)?.[1];
  return game && `/review/${game}?replay=${table.id}`;
}
