/** How a club's seasons, dates and figures are written. */

import type { Club, Measure, Standing } from "../api/clubs";
import type { RulesInfo, Schemas } from "../api/types";
import { signedPoints } from "../words/terms";
import { language, t } from "../words/words.svelte";

const AVERAGE_WINS = 0.25;
const MOST_NAMED = 6;

export const ALL_SEASONS = "all";
export const MEASURES: Measure[] = ["wins", "place", "points", "rating"];

export function seasonName(club: Club, id: string): string {
  const season = club.seasons.find((each) => each.id === id);
  if (!season) return t("club.all-seasons");
  return season.name || t("club.season-number", { number: season.number });
}

export function dayText(date: string): string {
  const day = new Date(`${date}T12:00`);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const format = { year, month: "short", day: "numeric", weekday: "short" } as const;
  return day.toLocaleDateString(language(), format);
}

/** The figure by which a measure orders people. */
export function figureText(rules: RulesInfo, row: Standing, by: Measure): string {
  // As a percentage, a run of wins at large tables would pass 100.
  if (by === "wins") return (row.fair_wins / AVERAGE_WINS).toFixed(2);
  if (by === "place") return row.fair_place.toFixed(2);
  if (by === "rating") return row.rating === null ? "–" : String(row.rating);
  if (row.fair_points === null) return "–";
  const [minus, tenths] = [rules.options.show_minus, Math.round(row.fair_points * 10)];
  return signedPoints(minus, tenths / 10) + (tenths % 10 ? "" : ".0");
}

export function measureLine(rules: RulesInfo, by: Measure): string {
  return t(`club.${by}-line`, { average: rules.options.show_minus ? "−6.5" : "6.5" });
}

/** A space does not part names, since many hold one. */
export function namesIn(text: string): string[] {
  return text
    .split(/[\n\t,;、，；､]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** Says which typed names added nobody, since two people may really share one. */
export function knownText(typed: string[], added: { name: string }[]): string {
  const isNew = (name: string, place: number) =>
    typed.indexOf(name) === place && added.some((person) => person.name === name);
  const names = [...new Set(typed.filter((name, place) => !isNew(name, place)))];
  return typed.length > added.length ? t("club.known", { names, count: names.length }) : "";
}

/** A newcomer is named, so that an old member under another spelling is noticed. */
export function importText(report: Schemas["SeasonImport"], isNewClub: boolean): string {
  const { added, already_here, newcomers } = report;
  const who = newcomers.length > MOST_NAMED ? "club.added" : "club.newcomers";
  return [
    added && t("club.imported", { count: added }),
    already_here && t("club.already-here", { count: already_here }),
    newcomers.length && !isNewClub && t(who, { names: newcomers, count: newcomers.length }),
  ]
    .filter(Boolean)
    .join(" ");
}

export function inNameOrder<T extends { name: string }>(people: T[]): T[] {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return people.toSorted((a, b) => compare(a.name, b.name));
}

/** Until another is chosen, or if the chosen one has been undone, the current season is shown. */
export function shownSeason(club: Club, chosen: string | undefined): string {
  const exists = chosen === ALL_SEASONS || club.seasons.some(({ id }) => id === chosen);
  return chosen && exists ? chosen : club.season;
}

export const rankText = (row: Standing) => (row.provisional ? `(${row.rank})` : String(row.rank));
