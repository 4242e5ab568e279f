import type { Schemas } from "../../api/types";

type Day = Schemas["Day"];

export type DayState = "unplayed" | "begun" | "played" | "won" | "tied" | "lost";

export function stateOf({ table, points, masters_points }: Day): DayState {
  if (points === null) return table ? "begun" : "unplayed";
  if (masters_points === null) return "played";
  if (points === masters_points) return "tied";
  return points < masters_points ? "won" : "lost";
}

/** A date names the same day in every time zone, so it is both read and written in UTC. */
export function dayText(date: string, locale: string, format: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(locale, { ...format, timeZone: "UTC" });
}
