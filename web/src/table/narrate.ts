import type { Table, TableEvent } from "../api/types";
import { cardName, pointsText } from "../words/terms";
import { listed, t } from "../words/words.svelte";
import { choiceText } from "./moon";
import { about } from "./names";

/** What a screen reader says of an event, given the table before it. */
export function narrate(table: Table, event: TableEvent): string {
  switch (event.type) {
    case "dealt":
      return sentences(
        t("table.deal", { number: event.deal + 1 }),
        widowSight(event.widow, event.widow_hidden),
        event.carry > 0 && t("table.carry", { carry: event.carry }),
      );
    case "played": {
      const play = about(table, event.seat, "table.plays", { card: cardName(event.card) });
      const breaks = event.breaks_hearts && table.hearts_broken === false;
      return breaks ? `${play} ${t("table.broken")}` : play;
    }
    case "claimed":
      return about(table, event.seat, "table.claimed", {
        cards: listed(event.cards.map(cardName)),
      });
    case "trick-taken":
      return event.points
        ? about(table, event.seat, "table.takes-points", {
            points: pointsText(table.rules, event.points),
          })
        : about(table, event.seat, "table.takes");
    case "received":
      return event.turn === null ? t("table.second-pass") : "";
    case "widow-taken":
    case "widow-shown": {
      const taken = event.type === "widow-taken" && about(table, event.seat, "table.takes-widow");
      return sentences(taken, widowSight(event.cards, event.hidden));
    }
    case "moon-to-choose":
      return event.seat === table.seat ? "" : about(table, event.seat, "table.choosing");
    case "moon-chosen":
      return choiceText(table, event.seat, event.moon);
    case "rewound":
      return t("table.undone");
    default:
      return "";
  }
}

function widowSight(cards: string[], hidden: number): string {
  const parts = [...cards.map(cardName), ...(hidden ? [t("table.hidden", { count: hidden })] : [])];
  return parts.length ? t("table.widow-holds", { cards: listed(parts) }) : "";
}

function sentences(...parts: (string | false)[]): string {
  // A line for the screen may lack its full stop, and would run into the next.
  const said = parts.filter((part): part is string => !!part);
  return said.reduceRight((rest, first) =>
    t("table.then", { first: first.replace(/[.。]$/, ""), rest }),
  );
}
