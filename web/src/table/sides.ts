/** Partners: who plays with whom, and what a side is called. Without teams a side is one seat. */

import type { RulesInfo, Table } from "../api/types";
import { listed, t } from "../words/words.svelte";
import { about, seatName } from "./names";

const COLOURS = ["#93d3ea", "#f5aebd", "#bfdd90"];

export function hasTeams(rules: RulesInfo): boolean {
  return rules.sides.length < rules.options.players;
}

export function sideOf(rules: RulesInfo, seat: number): number {
  return rules.sides.findIndex((seats) => seats.includes(seat));
}

export function sideLetter(side: number): string {
  return "ABC"[side];
}

export function sideColour(side: number): string {
  return COLOURS[side];
}

export function sideName(side: number): string {
  return t("table.side", { letter: sideLetter(side) });
}

export function isOwnSide(table: Table, seat: number): boolean {
  return table.seat !== null && sideOf(table.rules, seat) === sideOf(table.rules, table.seat);
}

/** The names of everyone on a seat's side. */
export function sideNames(table: Table, seat: number): string {
  const seats = table.rules.sides[sideOf(table.rules, seat)];
  return listed(seats.map((each) => seatName(table, each)));
}

/** The sides that these seats are on, or the seats' own names where there are no teams. */
export function contestants(table: Table, seats: number[]): string {
  const { rules } = table;
  if (!hasTeams(rules)) return listed(seats.map((seat) => seatName(table, seat)));
  return listed([...new Set(seats.map((seat) => sideOf(rules, seat)))].map(sideName));
}

/** The points that a seat and its partners have taken in this deal. */
export function sidePoints(table: Table, seat: number): number {
  const seats = table.rules.sides[sideOf(table.rules, seat)];
  return seats.reduce((sum, each) => sum + table.taken[each], 0);
}

/** Who has won: one player, one side, or several that share the win. */
export function winnersText(table: Table, winners: number[]): string {
  const sides = new Set(winners.map((seat) => sideOf(table.rules, seat)));
  if (sides.size > 1) return t("table.share-win", { names: contestants(table, winners) });
  return hasTeams(table.rules)
    ? aboutSide(table, winners[0], "table.side-wins")
    : about(table, winners[0], "table.wins");
}

export function moonText(table: Table, shooter: number, sun: boolean): string {
  const together = hasTeams(table.rules) && table.rules.options.team_moon === "side";
  return together
    ? aboutSide(table, shooter, sun ? "table.side-shot-sun" : "table.side-shot-moon")
    : about(table, shooter, sun ? "table.shot-sun" : "table.shot-moon");
}

/** A sentence about a seat's side, which has a `-you` form for the viewer's own. */
function aboutSide(table: Table, seat: number, key: string): string {
  const side = sideName(sideOf(table.rules, seat));
  return t(isOwnSide(table, seat) ? `${key}-you` : key, { side });
}
