import type { RulesInfo, Table } from "../api/types";
import { t } from "../words/words.svelte";
import { contestants, hasTeams } from "./sides";

/** When this game ends. Once its end has come with a tie for first, that is what keeps it going. */
export function endingText(table: Table): string {
  const goesOn = table.result ? table.result.end_has_come : table.tiebreak;
  if (!goesOn || table.phase === "game-over") return endText(table.rules);
  const ranks = table.result?.ranks ?? table.ranks;
  const tied = [...ranks.keys()].filter((seat) => ranks[seat] === 1);
  const names = contestants(table, tied);
  return t(hasTeams(table.rules) ? "table.sides-tied" : "table.tied", { names });
}

export function endText(rules: RulesInfo): string {
  if (rules.deals) return t("table.ends-deals", { count: rules.deals });
  const { ends, target } = rules.options;
  return t(hasTeams(rules) ? `table.side-ends-${ends}` : `table.ends-${ends}`, { target });
}
