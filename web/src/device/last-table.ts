/** The table as it was last shown, so that a resumed game has its hand before Python is up. */

import type { Table } from "../api/types";
import { forget, recall, store } from "../app/stored";

/** Another release may have another shape of view. */
const RELEASE: string = JSON.parse(import.meta.env.VITE_PACKS ?? "{}").hearts?.hash;

/** Takes any message from a log that is being followed. */
export function noteTable(message: { type: string; table?: Table }): void {
  if (message.type !== "snapshot" || !message.table) return;
  // An older view would be shown otherwise.
  if (!store("last-table", { release: RELEASE, table: message.table })) forgetTable();
}

/** It may be behind, as any view may. Following the table brings it up to date. */
export function lastTable(method: string, path: string): Table | undefined {
  const last = recall<{ release: string; table: Table } | null>("last-table", null);
  const fits = last?.release === RELEASE && method === "GET" && path === `/tables/${last.table.id}`;
  return fits ? last.table : undefined;
}

export function forgetTable(): void {
  forget("last-table");
}
