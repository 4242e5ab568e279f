/** Which portrait stands for each seat. */

import type { Seat } from "../api/types";

export const PORTRAITS = [...Array(12).keys()];

/** People have the ones that they chose. Anyone else has their seat's, or a spare if it is taken. */
export function portraitsOf(seats: Pick<Seat, "portrait">[]): number[] {
  const chosen = seats.map(({ portrait }) => portrait);
  const spare = PORTRAITS.slice(seats.length)
    .concat(PORTRAITS.filter((seat) => chosen[seat] !== undefined))
    .filter((portrait) => !chosen.includes(portrait));
  return chosen.map((own, seat) => own ?? (chosen.includes(seat) ? (spare.pop() ?? seat) : seat));
}
