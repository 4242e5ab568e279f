/** The line above the hand: what is happening, or what to do. */

import type { Table } from "../../api/types";
import { cardLabel, suitOf } from "../../cards/card";
import { listed, t } from "../../words/words.svelte";
import { about, seatName } from "../names";

/** A seat that the table waits for, and in which nobody is there to move. */
export function stalledSeat(table: Table, away: number[]): number | undefined {
  if (table.legal.length) return undefined;
  return (
    table.to_move.find((seat) => away.includes(seat) && !table.seats[seat].level) ??
    table.to_move.find((seat) => table.seats[seat].kind === "open")
  );
}

export function promptFor(table: Table, chosen: number, stalled?: number): string {
  const { trick, seat, turn } = table;
  if (stalled !== undefined) {
    const isOpen = table.seats[stalled].kind === "open";
    return t(isOpen ? "friends.seat-is-open" : "friends.is-away", {
      name: seatName(table, stalled),
    });
  }
  if (table.phase === "pass") {
    const count = table.pass_size;
    if (table.legal.length && table.pass_number && !chosen) return t("table.pass-again", { count });
    if (table.legal.length)
      return t(chosen ? "table.pass-more" : "table.pass-choose", { count: count - chosen });
    const names = listed(table.to_move.map((other) => seatName(table, other)));
    return names && t("table.pass-waiting", { names });
  }
  if (turn === null && !trick.cards.length) return widowText(table);
  if (turn === null) return trick.winner === null ? "" : about(table, trick.winner, "table.takes");
  if (turn !== seat) return t("table.turn-of", { name: seatName(table, turn) });
  if (!trick.cards.length) return t("table.your-lead");
  const led = suitOf(trick.cards[0]);
  const follows = table.hand.some((card) => suitOf(card) === led);
  return t(follows ? "table.your-follow" : "table.your-void", { suit: t(`common.suit-${led}`) });
}

/** The cards that arrived in the latest pass, until their holder next moves. */
export function newCards(table: Table): string[] {
  if (table.hand.length < table.rules.hand_size) return [];
  return table.second_received.length ? table.second_received : table.received;
}

/** Who has the widow. While play goes on, its taker is told that the others cannot see it. */
export function widowText(table: Table): string {
  const { widow_taker: taker, rules } = table;
  if (taker === null) return "";
  const secret =
    taker === table.seat && table.turn !== null && rules.widow_face_up < rules.widow_size;
  return secret ? t("table.widow-secret") : about(table, taker, "table.takes-widow");
}

export function giverOf(table: Table): number {
  const players = table.seats.length;
  return ((table.seat ?? 0) - table.pass_offset + players) % players;
}

/** The last trick in a line, for a player who is shown it for no time at all. */
export function recapText(table: Table): string {
  const trick = table.tricks.at(-1);
  if (!trick || trick.winner === null) return "";
  return about(table, trick.winner, "table.recap", { cards: trick.cards.map(cardLabel).join("") });
}

export function receivedText(table: Table, name = cardLabel): string {
  const cards = newCards(table).map(name).join(" ");
  return cards && t("table.received", { name: seatName(table, giverOf(table)), cards });
}
