/** How the review names moves, points and players. */

import type { PastGame } from "../api/coach";
import type { Table } from "../api/types";
import { settings } from "../app/settings.svelte";
import { cardLabel } from "../cards/card";
import { endText } from "../table/ending";
import { seatName } from "../table/names";
import { contestants } from "../table/sides";
import { pointsText, presetName } from "../words/terms";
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

/** The viewer's own seat, or else the one that is likeliest to be theirs, among some `seats`. */
export function likeliestSeat(game: PastGame, seats: number[]): number {
  const guesses = [
    (seat: number) => seat === game.seat,
    (seat: number) => !!settings.name && game.seats[seat].name === settings.name,
    (seat: number) => game.seats[seat].kind === "person",
  ];
  return guesses.flatMap((fits) => seats.filter(fits))[0] ?? seats[0];
}

/** Each side's total before the deal, best first, and when the game ends. */
export function totalsText(table: Table): string {
  const totals = table.result?.totals_before ?? table.totals;
  const sides = table.rules.sides
    .map(([seat]) => seat)
    .sort((a, b) => totals[a] - totals[b])
    .map((seat) => `${contestants(table, [seat])} ${pointsText(table.rules, totals[seat])}`);
  return t("review.totals", { totals: listed(sides), end: endText(table.rules) });
}

export function sameCards(some: string[], others: string[]): boolean {
  return some.length === others.length && some.every((card) => others.includes(card));
}

/** Only what is certain reads as 0% or 100%. */
export function percentText(chance: number): string {
  const percent = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, percent)) : percent}%`;
}

export function rulesLine(game: PastGame): string {
  return presetName(game.rules);
}
