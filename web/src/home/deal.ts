import { getRules } from "../api/rules";
import { getServer } from "../api/site";
import { createTable } from "../api/tables";
import { go } from "../app/router.svelte";
import { settings } from "../app/settings.svelte";

/** A beginner's first game is gentle; after it the opponents play properly. */
export function usualLevel(): string {
  return settings.hasFinishedGame ? "hard" : "easy";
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
