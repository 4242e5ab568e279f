import type { Table } from "../../api/types";
import { suitOf } from "../../cards/card";

const MOST_SHOWN = 3;

/** The few cards worth watching, such as ♠Q: where each was seen, and who took it. */
export function specialCards(table: Table) {
  const unusual = Object.entries(table.rules.card_points).filter(([, points]) => points !== 1);
  const heartsByRank = unusual.filter(([card]) => suitOf(card) === "H").length > MOST_SHOWN;
  return unusual
    .filter(([card]) => !heartsByRank || suitOf(card) !== "H")
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))
    .slice(0, MOST_SHOWN)
    .map(([card]) => {
      if (table.widow.includes(card)) return { card, taker: table.widow_taker, state: "in-widow" };
      const taker = table.tricks.find((trick) => trick.cards.includes(card))?.winner ?? null;
      if (taker !== null || table.trick.cards.includes(card)) return { card, taker, state: "gone" };
      // A card that may lie face down in the widow may never be played.
      const inAHand = !table.widow_hidden || [...table.hand, ...table.passed].includes(card);
      return { card, taker, state: inAHand ? "still-out" : "not-seen" };
    });
}
