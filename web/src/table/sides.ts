/** Partners: who plays with whom, and what a side is called. Without teams a side is one seat. */

import type { RulesInfo, Table } from "../api/types";
import { listed, t } from "../words/words.svelte";
import { seatName } from "./names";

export function hasTeams(rules: RulesInfo): boolean {
  return rules.sides.length < rules.options.players;
}

export function sideOf(rules: RulesInfo, seat: number): number {
  return rules.sides.findIndex((seats) => seats.includes(seat));
}

export function sideLetter(side: number): string {
  return "ABC"[side];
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
