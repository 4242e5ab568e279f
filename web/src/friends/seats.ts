import type { Table } from "../api/types";

export function isHost(table: Table): boolean {
  return table.seat !== null && table.seat === table.host;
}

/** Any player may call a bot to an open seat, or for a person who is away. */
export function canSeatBot(table: Table, seat: number, away: number[]): boolean {
  const { kind, level } = table.seats[seat];
  if (level || table.seat === null) return false;
  return kind === "open" || away.includes(seat);
}
