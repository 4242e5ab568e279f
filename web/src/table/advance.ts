/** The picture of a table after one more event. The server's next snapshot replaces it. */

import type { Table, TableEvent } from "../api/types";

const NO_TRICK = { seats: [], cards: [], winner: null };

export function advance(table: Table, event: TableEvent): Table {
  return { ...table, ...changes(table, event), seq: event.seq };
}

function changes(table: Table, event: TableEvent): Partial<Table> {
  const turnOf = (turn: number | null) => ({ turn, to_move: turn === null ? [] : [turn] });
  const passOrPlay = (turn: number | null, pass_number: number, pass_size: number) =>
    turn === null
      ? { phase: "pass" as const, turn, to_move: [...table.seats.keys()], pass_number, pass_size }
      : { phase: "play" as const, ...turnOf(turn), pass_number: null, pass_size: 0 };
  const fullHands = table.seats.map(() => table.rules.hand_size);
  const leaving = (seat: number, cards: string[], count: number) => ({
    hand_sizes: table.hand_sizes.with(seat, table.hand_sizes[seat] - count),
    ...(seat === table.seat && {
      hand: table.hand.filter((card) => !cards.includes(card)),
      legal: [],
      can_claim: false,
      why_not: {},
    }),
  });

  switch (event.type) {
    case "dealt": {
      const { deal, hand, totals, tiebreak, pass_offset, pass_direction, turn } = event;
      const { widow, widow_hidden, carry } = event;
      return {
        ...{ deal, hand, totals, tiebreak, pass_offset, pass_direction },
        ...{ widow, widow_hidden, widow_taker: null, carry, moon_outcomes: [] },
        ...{ second_passed: [], second_received: [] },
        ...{ legal: [], passed: [], received: [], tricks: [], trick: NO_TRICK, result: null },
        seat: table.seat ?? table.reserved_seat,
        reserved_seat: null,
        ...passOrPlay(turn, 0, table.rules.options.pass_count),
        hand_sizes: fullHands,
        taken: table.seats.map(() => 0),
        hearts_broken: table.hearts_broken === null ? null : false,
        settled: false,
        claim: null,
        can_undo: false,
      };
    }
    case "passed":
      return {
        ...leaving(event.seat, event.cards, table.pass_size),
        ...(event.seat === table.seat && {
          passed: [...table.passed, ...event.cards],
          second_passed: table.pass_number ? event.cards : [],
        }),
        to_move: table.to_move.filter((seat) => seat !== event.seat),
      };
    case "received":
      return {
        ...passOrPlay(event.turn, 1, table.rules.options.second_pass),
        hand: [...table.hand, ...event.cards],
        received: [...table.received, ...event.cards],
        second_received: table.pass_number ? event.cards : [],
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
    case "claimed":
      return { claim: { seat: event.seat, cards: event.cards }, legal: [], can_claim: false };
    case "trick-taken":
      return {
        ...turnOf(table.hand_sizes.some(Boolean) ? event.seat : null),
        tricks: [...table.tricks, table.trick],
        trick: NO_TRICK,
        taken: table.taken.with(event.seat, table.taken[event.seat] + event.points),
      };
    case "widow-taken":
    case "widow-shown":
      return {
        widow: event.cards,
        widow_hidden: event.hidden,
        widow_taker: event.seat,
        taken: table.taken.with(event.seat, event.pile_points),
      };
    case "moon-to-choose":
      return { ...turnOf(event.seat), phase: "choose", moon_outcomes: event.outcomes };
    case "deal-over": {
      const { totals, ranks, carry } = event;
      return { phase: "deal-over", result: event, totals, ranks, carry, moon_outcomes: [] };
    }
    case "game-over":
      return { phase: "game-over", winners: event.winners };
    case "joined":
    case "left":
    case "stood-in":
    case "returned":
    case "reserved":
      return { seats: table.seats.with(event.seat, event.player) };
    case "swapped": {
      const [one, other] = event.seats;
      const moved = (seat: number) => (seat === one ? other : seat === other ? one : seat);
      return {
        seats: table.seats.map((_, seat) => table.seats[moved(seat)]),
        seat: table.seat === null ? null : moved(table.seat),
        host: table.host === null ? null : moved(table.host),
      };
    }
    default:
      return {};
  }
}
