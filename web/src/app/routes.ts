import type { Component } from "svelte";
import Home from "../home/Home.svelte";
import TablePage from "../table/TablePage.svelte";

/** A page is given what its pattern captured: an id, a rules code, or nothing. */
type Page = Component<{ arg: string }>;
type Load = () => Promise<{ default: Page | Component<Record<string, never>> }>;

const ROUTES: [RegExp, Load][] = [
  [/^\/$/, async () => ({ default: Home })],
  [/^\/t\/([^/]+)$/, async () => ({ default: TablePage })],
  [/^\/(?:new|r\/([^/]+))$/, () => import("../home/NewGame.svelte")],
  [/^\/friends(?:\/([^/]+))?$/, () => import("../friends/NewFriendsGame.svelte")],
  [/^\/rules(?:\/([^/]+))?$/, () => import("../rules/RulesPage.svelte")],
  [/^\/learn$/, () => import("../learn/lesson/LessonPage.svelte")],
  [/^\/pad(?:\/([^/]+))?$/, () => import("../pad/NewPad.svelte")],
  [/^\/p\/([^/]+)$/, () => import("../pad/PadPage.svelte")],
  [/^\/import$/, () => import("../pad/ImportPage.svelte")],
  [/^\/statistics$/, () => import("../learn/statistics/StatisticsPage.svelte")],
  [/^\/puzzles$/, () => import("../learn/puzzles/PuzzlesPage.svelte")],
  [/^\/c\/([^/]+)$/, () => import("../learn/challenge/ChallengePage.svelte")],
  [/^\/review$/, () => import("../coach/GamesPage.svelte")],
  [/^\/review\/([^/]+(?:\/\d+){0,2})$/, () => import("../coach/ReviewPage.svelte")],
  [/^\/me$/, () => import("../friends/ClaimPage.svelte")],
];

export async function pageAt(path: string): Promise<{ page: Page; arg: string } | null> {
  const tidy = path.replace(/(.)\/$/, "$1");
  for (const [pattern, load] of ROUTES) {
    const match = pattern.exec(tidy);
    if (match) return { page: (await load()).default as Page, arg: decoded(match[1] ?? "") };
  }
  return null;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
