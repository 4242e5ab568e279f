"""A deal as plain numbers, with what each play has revealed about the hand that it came from.

In compiled code a `Position` is one record of a NumPy array with the same fields. Nothing here
checks that a move is legal, which is `Deal`'s job.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from hearts.core.cards import mask_of
from hearts.core.laws import (
    MAX_PLAYERS,
    NO_SUIT,
    NOBODY,
    OPEN_LOWEST_CLUB,
    Laws,
    above,
    below,
    count,
    heavy_cards,
    highest,
    is_played_out,
    legal_cards,
    lowest,
    narrowed,
    opening_seat,
    passable,
    score_is_settled,
    suit_of,
    takes_the_widow,
    whole_suit,
    winning_card,
)
from hearts.core.view import View


def _per_seat() -> list[int]:
    return [0] * MAX_PLAYERS


@dataclass(slots=True)
class Position:
    """Sets of cards are masks. A position made from a view holds only what the viewer has seen."""

    number: int = 0
    tiebreak: int = 0
    totals: list[int] = field(default_factory=_per_seat)
    carry: int = 0
    projected: list[int] = field(default_factory=_per_seat)  # room to try out other totals
    plays_to_win: int = 0  # whether the seats consider the totals, or only this deal's points
    heavy: int = 0  # see `heavy_cards`

    offset: int = 0
    passing: int = 0  # 1 or 2 in the first or second pass, and then 0
    turn: int = NOBODY
    hands: list[int] = field(default_factory=_per_seat)
    passed: list[int] = field(default_factory=_per_seat)
    second_passed: list[int] = field(default_factory=_per_seat)
    widow: int = 0
    face_up: int = 0  # the part of the widow that everyone sees
    widow_taker: int = NOBODY
    taken: list[int] = field(default_factory=_per_seat)
    played: int = 0
    plays: list[int] = field(default_factory=lambda: [0] * 52)  # the cards played, in order
    trick: int = 0
    led: int = NO_SUIT
    winner: int = NOBODY  # the seat that is winning the trick so far

    played_by: list[int] = field(default_factory=_per_seat)
    led_by: list[int] = field(default_factory=_per_seat)
    discarded_by: list[int] = field(default_factory=_per_seat)
    first_discard: list[int] = field(default_factory=_per_seat)
    lacks: list[int] = field(default_factory=_per_seat)  # see `ruled_out_by`
    unlikely: list[int] = field(default_factory=_per_seat)  # see `made_unlikely_by`


def position_of(view: View, *, plays_to_win: bool = False) -> Position:
    position = _before_any_play(view, plays_to_win)
    for _ in _replay(view, position):
        pass
    position.turn = view.seat if view.turn is None else view.turn
    position.hands[view.seat] = mask_of(view.hand)
    return position


def past_turns(view: View, *, plays_to_win: bool) -> Iterator[tuple[Position, int]]:
    """Yields the position before each play, and the card. One `Position` is updated in place."""
    position = _before_any_play(view, plays_to_win)
    return ((position, card) for card in _replay(view, position))


def _before_any_play(view: View, plays_to_win: bool) -> Position:
    laws = view.rules.laws
    position = Position(number=view.number, tiebreak=view.tiebreak, plays_to_win=plays_to_win)
    position.totals[: laws.players] = view.totals
    position.heavy = heavy_cards(laws)
    position.offset = view.pass_offset
    position.carry = view.carry
    position.widow, position.face_up = mask_of(view.widow), mask_of(view.widow[: laws.widow_shown])
    if view.phase == "pass":
        position.passing = 2 if view.received else 1
    for seat, both, second in (
        (giver_to(laws, position, view.seat), view.received, view.second_received),
        (view.seat, view.passed, view.second_passed),
    ):
        position.second_passed[seat] = mask_of(second)
        position.passed[seat] = mask_of(both) & ~mask_of(second)
    return position


def _replay(view: View, position: Position) -> Iterator[int]:
    for trick in (*view.tricks, view.trick):
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            position.turn = seat
            yield card.index
            play_card(view.rules.laws, position, card.index)


def giver_to(laws: Laws, position: Position, seat: int) -> int:
    return (seat + laws.players - position.offset) % laws.players


def receiver_from(laws: Laws, position: Position, seat: int) -> int:
    return (seat + position.offset) % laws.players


def received_by(laws: Laws, position: Position, seat: int) -> int:
    giver = giver_to(laws, position, seat)
    first = 0 if position.passing == 1 else position.passed[giver]
    return first | (0 if position.passing else position.second_passed[giver])


def pass_size(laws: Laws, position: Position) -> int:
    return laws.second_pass if position.passing == 2 else laws.pass_count


def pass_so_far(position: Position, seat: int) -> int:
    """Returns the cards that a seat has put into the pass now due."""
    return position.second_passed[seat] if position.passing == 2 else position.passed[seat]


def seen_widow(position: Position) -> int:
    """Returns the part of the widow that the seat to move has seen."""
    return position.widow if position.turn == position.widow_taker else position.face_up


def seen_pile(laws: Laws, position: Position, seat: int, sides: int) -> int:
    """Returns what the mover has seen of the piles of a seat's side, if there are `sides`."""
    pile = 0
    for partner in range(seat % sides, laws.players, sides):
        pile |= position.taken[partner]
    return pile & (position.played | seen_widow(position))


def moon_sides(laws: Laws) -> int:
    """Returns the number of sides for the purpose of a moon."""
    return laws.sides if laws.shared_moon else laws.players


def still_out(laws: Laws, position: Position) -> int:
    """Returns the cards that may yet be played, for all that the mover knows of the widow."""
    return laws.deck & ~position.played & ~seen_widow(position)


def penalties_gone(laws: Laws, position: Position) -> int:
    """Returns the penalty cards that the seat to move knows to be in someone's pile."""
    return seen_pile(laws, position, 0, 1) & laws.penalty_cards


def card_to_beat(position: Position) -> int:
    """Returns the mask of the card that is winning the trick, or 0 before the lead."""
    return 1 << winning_card(position.trick, position.led) if position.trick else 0


def is_decided(laws: Laws, position: Position) -> bool:
    """Tells whether the deal is over, or no card left can change its score."""
    return is_played_out(laws, position.played) or score_is_settled(laws, position.taken)


# Moves. A pass is made one card at a time, one seat after another.


def legal_moves(laws: Laws, position: Position) -> int:
    hand = position.hands[position.turn]
    if position.passing:
        return passable(laws, hand)
    return legal_cards(laws, hand, position.led, position.played)


def equivalents(laws: Laws, position: Position, legal: int, card: int) -> int:
    """Returns the legal cards with the same points as `card` and no live card between them."""
    if position.passing:
        return 1 << card
    live = still_out(laws, position) | card_to_beat(position)
    alike = 1 << card
    for upward in (True, False):
        rest = live & (above(card) if upward else below(card))
        while rest:
            other = lowest(rest) if upward else highest(rest)
            if not legal >> other & 1 or laws.points[other] != laws.points[card]:
                break
            alike |= 1 << other
            rest ^= 1 << other
    return alike


def distinct_moves(laws: Laws, position: Position) -> int:
    """Returns the legal moves, keeping only the highest of each run of equivalent cards."""
    legal = legal_moves(laws, position)
    moves, rest = 0, legal
    while rest:
        card = highest(rest)
        moves |= 1 << card
        rest &= ~equivalents(laws, position, legal, card)
    return moves


def least_revealing(laws: Laws, position: Position, card: int) -> int:
    """Picks an equivalent of `card`, preferring one received in the pass, which a seat knows of."""
    alike = equivalents(laws, position, legal_moves(laws, position), card)
    alike = narrowed(alike, received_by(laws, position, position.turn))
    # The hand is hashed to pick among the rest, so that the choice follows no visible pattern.
    for _ in range(position.hands[position.turn] % 1009 % count(alike)):
        alike &= alike - 1
    return lowest(alike)


def make_move(laws: Laws, position: Position, card: int) -> None:
    if position.passing:
        pass_card(laws, position, card)
    else:
        play_card(laws, position, card)


def pass_card(laws: Laws, position: Position, card: int) -> None:
    position.hands[position.turn] &= ~(1 << card)
    if position.passing == 2:
        position.second_passed[position.turn] |= 1 << card
    else:
        position.passed[position.turn] |= 1 << card
    for step in range(laws.players):
        seat = (position.turn + step) % laws.players
        if count(pass_so_far(position, seat)) < pass_size(laws, position):
            position.turn = seat
            return
    for seat in range(laws.players):
        position.hands[receiver_from(laws, position, seat)] |= pass_so_far(position, seat)
    if position.passing == 1 and laws.second_pass:
        position.passing = 2
    else:
        position.passing = 0
        position.turn = opening_seat(laws, position.hands, position.number)


def play_card(laws: Laws, position: Position, card: int) -> None:
    seat, bit = position.turn, 1 << card
    position.lacks[seat] |= ruled_out_by(laws, card, position.led, position.played)
    position.unlikely[seat] |= made_unlikely_by(laws, position, card)
    if not position.played:
        lower = below(card) | bit if laws.opening == OPEN_LOWEST_CLUB else laws.opening_club
        for other in range(laws.players):
            position.lacks[other] |= 0 if other == seat else lower & laws.deck
    position.plays[count(position.played)] = card
    position.played_by[seat] |= bit
    if position.led == NO_SUIT:
        position.led = suit_of(card)
        position.led_by[seat] |= bit
    elif position.led != suit_of(card):
        if not position.discarded_by[seat]:
            position.first_discard[seat] = bit
        position.discarded_by[seat] |= bit

    position.hands[seat] &= ~bit
    position.played |= bit
    position.trick |= bit
    if winning_card(position.trick, position.led) == card:
        position.winner = seat
    position.turn = (seat + 1) % laws.players
    if count(position.trick) == laws.players:
        position.taken[position.winner] |= position.trick
        lies_there = laws.widow_size != 0 and position.widow_taker == NOBODY
        if lies_there and takes_the_widow(laws, position.trick, position.played):
            position.taken[position.winner] |= position.widow
            position.widow_taker = position.winner
        position.turn = position.winner
        position.trick, position.led, position.winner = 0, NO_SUIT, NOBODY


# What a play reveals


def ruled_out_by(laws: Laws, card: int, led: int, played: int) -> int:
    """Returns the cards that a seat cannot hold, because they would have made `card` illegal."""
    bit = 1 << card
    lacks = 0 if led == NO_SUIT or led == suit_of(card) else whole_suit(led)
    rest = laws.deck & ~played & ~lacks
    if not legal_cards(laws, rest, led, played) & bit:
        while rest:
            other = rest & -rest
            if not legal_cards(laws, bit | other, led, played) & bit:
                lacks |= other
            rest ^= other
    return lacks


def made_unlikely_by(laws: Laws, position: Position, card: int) -> int:
    """Returns the cards that a careful player would usually have played instead of `card`."""
    if position.led == NO_SUIT:
        return 0
    heavy = 0 if position.heavy >> card & 1 else position.heavy
    if count(position.played) < laws.players:
        heavy &= ~laws.first_trick_ban
    if suit_of(card) != position.led:
        return above(card) | heavy
    best = winning_card(position.trick, position.led)
    if card < best:
        return (above(card) | heavy) & below(best)
    if count(position.trick) == laws.players - 1:
        return above(card) & ~position.heavy
    return below(best)
