/** The picture of a table after one more event. The server's next snapshot replaces it. */

import type { Table, TableEvent } from "../api/types";

const NO_TRICK = { seats: [], cards: [], winner: null };

export function advance(table: Table, event: TableEvent): Table {
  return { ...table, ...changes(table, event), seq: event.seq };
}

function changes(table: Table, event: TableEvent): Partial<Table> {
  const turnOf = (turn: number | null) => ({ turn, to_move: turn === null ? [] : [turn] });
  const fullHands = table.seats.map(() => table.rules.hand_size);
  const leaving = (seat: number, cards: string[], count: number) => ({
    hand_sizes: table.hand_sizes.with(seat, table.hand_sizes[seat] - count),
    ...(seat === table.seat && {
      hand: table.hand.filter((card) => !cards.includes(card)),
      legal: [],
      why_not: {},
    }),
  });

  switch (event.type) {
    case "dealt": {
      const { deal, hand, totals, tiebreak, pass_offset, pass_direction, turn } = event;
      return {
        ...{ deal, hand, totals, tiebreak, pass_offset, pass_direction, turn },
        ...{ legal: [], passed: [], received: [], tricks: [], trick: NO_TRICK, result: null },
        seat: table.seat ?? table.reserved_seat,
        reserved_seat: null,
        phase: turn === null ? "pass" : "play",
        to_move: turn === null ? [...table.seats.keys()] : [turn],
        hand_sizes: fullHands,
        taken: table.seats.map(() => 0),
        hearts_broken: table.hearts_broken === null ? null : false,
        settled: false,
        can_undo: false,
      };
    }
    case "passed":
      return {
        ...leaving(event.seat, event.cards, table.rules.options.pass_count),
        ...(event.seat === table.seat && { passed: event.cards }),
        to_move: table.to_move.filter((seat) => seat !== event.seat),
      };
    case "received":
      return {
        ...turnOf(event.turn),
        phase: "play",
        hand: [...table.hand, ...event.cards],
        received: event.cards,
        hand_sizes: fullHands,
      };
    case "played":
      return {
        ...turnOf(event.turn),
        ...leaving(event.seat, [event.card], 1),
        ...(event.breaks_hearts && table.hearts_broken === false && { hearts_broken: true }),
        trick: {
          seats: [...table.trick.seats, event.seat],
          cards: [...table.trick.cards, event.card],
          winner: event.winner,
        },
      };
    case "trick-taken":
      return {
        ...turnOf(table.hand_sizes.some(Boolean) ? event.seat : null),
        tricks: [...table.tricks, table.trick],
        trick: NO_TRICK,
        taken: table.taken.with(event.seat, table.taken[event.seat] + event.points),
      };
    case "deal-over":
      return { phase: "deal-over", result: event, totals: event.totals, ranks: event.ranks };
    case "game-over":
      return { phase: "game-over", winners: event.winners };
    case "joined":
    case "left":
    case "stood-in":
    case "returned":
    case "reserved":
      return { seats: table.seats.with(event.seat, event.player) };
    default:
      return {};
  }
}
