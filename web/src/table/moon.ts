/** The two ways of scoring a moon, in words. */

import type { MoonWay, Table } from "../api/types";
import { t } from "../words/words.svelte";
import { about } from "./names";
import { contestants, hasTeams } from "./sides";

/** The two ways lie one moon's worth apart, and a sun is worth more. */
export function isSunToChoose({ moon_outcomes: [one, other], rules }: Table): boolean {
  return Math.abs(one.points[0] - other.points[0]) > rules.moon_points;
}

export function wayText(table: Table, shooter: number, way: MoonWay): string {
  if (hasTeams(table.rules)) {
    return t(`table.side-way-${way}`, { side: contestants(table, [shooter]) });
  }
  return way === "shooter" ? about(table, shooter, "table.way-shooter") : t("table.way-others");
}

export function choiceText(table: Table, shooter: number, way: MoonWay): string {
  return about(table, shooter, "table.chose", { way: wayText(table, shooter, way) });
}
