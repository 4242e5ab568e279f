import type { Seat, Table } from "../api/types";
import { t } from "../words/words.svelte";

export interface Seating {
  seat: number | null;
  seats: Seat[];
  /** The viewer's own seat, where the table is seen from another's. */
  you?: number | null;
}

const NAMED_SEATS = [...Array(7).keys()];

export const isYou = (table: Seating, seat: number) =>
  seat === (table.you === undefined ? table.seat : table.you);

export function botName(seat: number): string {
  return t(`level.name-${seat}`);
}

/** A bot whose usual name a person has takes that of a seat where no bot sits. */
function spareName({ seats }: Seating, seat: number): string {
  const taken = seats.map(({ name }) => name.toLowerCase());
  const isTaken = (at: number) => taken.includes(botName(at).toLowerCase());
  if (!isTaken(seat)) return botName(seat);
  const isBot = (at: number) => seats[at]?.kind === "bot" && !seats[at].name;
  const spare = NAMED_SEATS.filter((at) => !isBot(at) && !isTaken(at));
  const turn = NAMED_SEATS.filter((at) => isBot(at) && isTaken(at)).indexOf(seat);
  return botName(spare.at(turn) ?? seat);
}

/** What the viewer calls whoever sits here. */
export function seatName(table: Seating, seat: number): string {
  if (isYou(table, seat)) return t("common.you");
  const { kind, name } = table.seats[seat];
  if (kind === "bot") return name || spareName(table, seat);
  if (kind === "open") return t("friends.open-seat");
  return name || t("common.seat", { number: seat + 1 });
}

/** A sentence about a seat, which has a `-you` form for the viewer's own. */
export function about(table: Seating, seat: number, key: string, args = {}): string {
  return t(isYou(table, seat) ? `${key}-you` : key, { name: seatName(table, seat), ...args });
}

/** Whether anyone but one person and bots has a place here. */
export function isShared(table: Table): boolean {
  return table.reserved.length > 0 || table.seats.filter((seat) => seat.kind !== "bot").length > 1;
}
