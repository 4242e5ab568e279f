import type { Table } from "../api/types";

export function isHost(table: Table): boolean {
  return table.seat !== null && table.seat === table.host;
}
