import { getRules } from "../api/rules";
import { getServer } from "../api/site";
import { createTable } from "../api/tables";
import type { Table } from "../api/types";
import { goAfter } from "../app/router.svelte";
import { settings } from "../app/settings.svelte";

const FIRST_LEVEL = "easy";
const NEXT_LEVEL: Record<string, string | undefined> = {
  random: "easy",
  easy: "medium",
  medium: "hard",
  hard: "master",
};

/** The level for a bot among friends: the one that this player chose, if it plays with thought. */
export function usualLevel(): string {
  return settings.levels.findLast((level) => level !== "random") ?? FIRST_LEVEL;
}

/** Note a whole game that this player finished. A challenge or a replayed position is not one. */
export function noteFinishedGame(table: Table): void {
  if (isFinishedGame(table)) settings.hasFinishedGame = true;
}

/** After a win against bots alone, the level one above the weakest of them. */
export function levelToOffer(table: Table): string | undefined {
  const won = isFinishedGame(table) && table.winners.includes(table.seat ?? -1);
  const others = opponents(table);
  if (!won || others.some(({ kind }) => kind !== "bot")) return undefined;
  const weakest = Object.keys(NEXT_LEVEL).find((name) =>
    others.some(({ level }) => level === name),
  );
  return weakest && NEXT_LEVEL[weakest];
}

/** Accept that offer: the weakest opponents rise to it, for this game and those after it. */
export async function stepUp(table: Table): Promise<void> {
  const offered = levelToOffer(table);
  settings.levels = opponents(table)
    .map(({ level }) => level ?? FIRST_LEVEL)
    .map((level) => (offered && NEXT_LEVEL[level] === offered ? offered : level));
  await dealGame(table.rules.code);
}

function isFinishedGame(table: Table): boolean {
  return table.phase === "game-over" && table.seat !== null && !table.parent;
}

/** Clockwise from the player's left. */
function opponents({ seat, seats }: Table): Table["seats"] {
  return [...seats.slice((seat ?? 0) + 1), ...seats.slice(0, seat ?? 0)];
}

/** The opponents' levels: as last chosen, and new seats like the last of those. */
export function opponentLevels(players: number, offered: string[]): string[] {
  const chosen = settings.levels.filter((level) => offered.includes(level));
  const rest = chosen.at(-1) ?? FIRST_LEVEL;
  return Array.from({ length: players - 1 }, (_, place) => chosen[place] ?? rest);
}

/** Sit down against the computer under these rules. */
export function dealGame(code: string): Promise<void> {
  return goAfter(async () => {
    const [rules, server] = await Promise.all([getRules(code), getServer()]);
    const seats = ["me", ...opponentLevels(rules.options.players, server.levels)];
    const table = await createTable({ code, seats, name: settings.name });
    return `/t/${table.id}`;
  });
}
