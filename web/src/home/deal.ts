import { getRules } from "../api/rules";
import { getServer } from "../api/site";
import { createTable } from "../api/tables";
import type { Table } from "../api/types";
import { go } from "../app/router.svelte";
import { settings } from "../app/settings.svelte";

/** A beginner's first game is gentle; after it the opponents play properly. */
export function usualLevel(): string {
  return settings.hasFinishedGame ? "hard" : "easy";
}

/** Whether the opponents here were `easy` only because the player was new. */
export function wasBeginnersGame(table: Table): boolean {
  const others = table.seats.filter((_, seat) => seat !== table.seat);
  const allEasy = others.every(({ kind, level }) => kind === "bot" && level === "easy");
  return allEasy && !table.parent && !settings.levels.length;
}

/** The opponents' levels: as last chosen, and new seats like the last of those. */
export function opponentLevels(players: number, offered: string[]): string[] {
  const chosen = settings.levels.filter((level) => offered.includes(level));
  const rest = chosen.at(-1) ?? usualLevel();
  return Array.from({ length: players - 1 }, (_, place) => chosen[place] ?? rest);
}

/** Sit down against the computer under these rules. */
export async function dealGame(code: string): Promise<void> {
  const [rules, server] = await Promise.all([getRules(code), getServer()]);
  const seats = ["me", ...opponentLevels(rules.options.players, server.levels)];
  const table = await createTable({ code, seats, name: settings.name });
  go(`/t/${table.id}`);
}
