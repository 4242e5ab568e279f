import type { RulesInfo } from "../../api/types";
import { pointsText } from "../../words/terms";

/** Each value's mean with those just before it, `window` in all. */
export function rollingMean(values: number[], window: number): number[] {
  return values.map((_, place) => {
    const latest = values.slice(Math.max(0, place + 1 - window), place + 1);
    return latest.reduce((sum, value) => sum + value) / latest.length;
  });
}

/** Points to one decimal place, with the sign that a person sees. */
export function meanText(rules: RulesInfo, points: number): string {
  return pointsText(rules, Math.round(points * 10) / 10);
}

export function gamesFinished({ places }: { places: number[] }): number {
  return places.reduce((sum, count) => sum + count);
}
