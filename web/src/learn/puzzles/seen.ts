/** What a player who had sat through the deal would remember of it. */

import type { Table } from "../../api/types";
import { RANKS, suitOf, SUITS, type Suit } from "../../cards/card";
import { seatsFromOwn } from "../../coach/terms";
import { seatName } from "../../table/names";
import { listed, t } from "../../words/words.svelte";

/** The cards of a suit that this seat has yet to see, lowest first. */
export function stillOut(table: Table, suit: Suit): string[] {
  const played = [...table.tricks, table.trick].flatMap((trick) => trick.cards);
  const seen = [...table.hand, ...played, ...table.widow, ...table.rules.options.removed];
  return RANKS.map((rank) => rank + suit).filter((card) => !seen.includes(card));
}

/** The suits in which a seat has failed to follow. */
export function voidsOf(table: Pick<Table, "tricks" | "trick">, seat: number): Suit[] {
  const failed = [...table.tricks, table.trick].filter(({ seats, cards }) => {
    const card = cards[seats.indexOf(seat)];
    return card && suitOf(card) !== suitOf(cards[0]);
  });
  return SUITS.filter((suit) => failed.some(({ cards }) => suitOf(cards[0]) === suit));
}

/** A sentence for each opponent who is known to be out of a suit. */
export function voidsText(table: Table): string {
  return seatsFromOwn(table)
    .slice(1)
    .flatMap((seat) => {
      const suits = listed(voidsOf(table, seat).map((suit) => t(`common.suit-${suit}`)));
      return suits ? [t("course.void", { name: seatName(table, seat), suits })] : [];
    })
    .join(t("course.between-sentences"));
}

/** Sets the scene of a position that the player has never met. */
export function sceneText(table: Table): string {
  if (table.phase === "pass") return t("course.scene-pass");
  const key = table.tricks.length ? "course.scene" : "course.scene-first";
  return t(key, { number: table.tricks.length + 1 });
}
