/** The pad has a column for each side. With no teams, each seat is a side. */

import type { RulesInfo } from "../api/types";

interface Seated {
  names: string[];
  rules: Pick<RulesInfo, "options">;
}

export const sideCount = ({ names, rules }: Seated) => rules.options.teams || names.length;

/** Partners' scores are equal, and the first seats are one of each side. */
export const ofSides = <T>(pad: Seated, bySeat: T[]) => bySeat.slice(0, sideCount(pad));

function grouped<T>(sides: number, bySeat: T[]): T[][] {
  return Array.from({ length: sides }, (_, side) => bySeat.filter((_, n) => n % sides === side));
}

/** Partners who all go by one name, such as "Us", are called by it once. */
export function sideNames(pad: Seated): string[] {
  return grouped(sideCount(pad), pad.names).map((partners) =>
    new Set(partners).size === 1 ? partners[0] : partners.join(" & "),
  );
}

export function sideSums(sides: number, numbers: number[]): number[] {
  return grouped(sides, numbers).map((parts) => parts.reduce((sum, part) => sum + part, 0));
}

/** Each side's number, whether its partners repeat it or each has a part of it. */
export function bySide(sides: number, numbers: number[]): number[] {
  const repeated = numbers.every((number, seat) => number === numbers[seat % sides]);
  return repeated ? numbers.slice(0, sides) : sideSums(sides, numbers);
}

/** Who took each card, by side. */
export function takersBySide(sides: number, cards: Record<string, number> = {}) {
  return Object.fromEntries(Object.entries(cards).map(([card, seat]) => [card, seat % sides]));
}
