import type { Table, TableEvent } from "../api/types";
import { cardName, pointsText } from "../words/terms";
import { t } from "../words/words.svelte";
import { about } from "./names";

/** What a screen reader says of an event, given the table before it. */
export function narrate(table: Table, event: TableEvent): string {
  switch (event.type) {
    case "dealt":
      return t("table.deal", { number: event.deal + 1 });
    case "played": {
      const play = about(table, event.seat, "table.plays", { card: cardName(event.card) });
      const breaks = event.breaks_hearts && table.hearts_broken === false;
      return breaks ? `${play} ${t("table.broken")}` : play;
    }
    case "trick-taken":
      return event.points
        ? about(table, event.seat, "table.takes-points", {
            points: pointsText(table.rules, event.points),
          })
        : about(table, event.seat, "table.takes");
    case "rewound":
      return t("table.undone");
    default:
      return "";
  }
}
