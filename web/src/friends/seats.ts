import type { Table } from "../api/types";

export function isHost(table: Table): boolean {
  return table.seat !== null && table.seat === table.host;
}

/** The host may fill an open seat, and any player may call a stand-in for one who is away. */
export function canSeatBot(table: Table, seat: number, away: number[]): boolean {
  const { kind, level } = table.seats[seat];
  if (level || table.seat === null) return false;
  return kind === "open" ? isHost(table) : away.includes(seat);
}
