"""Encodes what only training may see: the critic's inputs, and the targets for the beliefs."""

from hearts.core.laws import (
    NOBODY,
    Laws,
    above,
    below,
    count,
    highest,
    is_clear,
    lowest,
    points_of,
    side_pile,
    whole_suit,
)
from hearts.kernels.arrays import Integers, LawsArray, Positions
from hearts.kernels.compiler import helper, kernel
from hearts.kernels.inputs import CHAIRS, PLACES, Floats, Places, chair_of, scaled
from hearts.kernels.position import (
    Position,
    card_to_beat,
    giver_to,
    pass_size,
    pass_so_far,
    received_by,
    seen_widow,
    still_out,
)
from hearts.kernels.win_chance import FIT, fitted_chance, points_in_a_win, win_chance

_WORTH, _TO_BEAT, _HOLDINGS = CHAIRS * PLACES, (CHAIRS + 1) * PLACES, (CHAIRS + 2) * PLACES
_PER_HOLDING = 9
_IN_WIDOW = _HOLDINGS + CHAIRS * _PER_HOLDING
SUIT_INPUTS = 208
TABLE_INPUTS = 64

UNTAUGHT = -1


@kernel
def encode_all_hands(
    all_laws: LawsArray,
    positions: Positions,
    which: Integers,
    cards: Places,
    moon_bonus: Floats,
    kinds: Integers,
    suits: Floats,
    table: Floats,
) -> None:
    for row, i in enumerate(which):
        laws, position = all_laws[i], positions[i]
        suits[row].fill(0)
        table[row].fill(0)
        for suit in range(4):
            _encode_suit(laws, position, suit, cards[row], suits[row, suit])
        for step in range(laws.players):
            seat, chair = (position.turn + step) % laws.players, chair_of(laws.players, step)
            table[row, chair] = moon_bonus[i, seat]
            if kinds[i, seat]:
                table[row, kinds[i, seat] * CHAIRS + chair] = 1
            if position.passing:
                table[row, 4 * CHAIRS + chair] = count(pass_so_far(position, seat)) / pass_size(
                    laws, position
                )
            if seat == position.widow_taker:
                table[row, 5 * CHAIRS + chair] = scaled(
                    laws, points_of(laws, position.widow & ~seen_widow(position))
                )
            if laws.clear_bonus:
                table[row, 6 * CHAIRS + chair] = is_clear(laws, position.taken, seat)
        if position.widow_taker == NOBODY:
            table[row, 8 * CHAIRS] = scaled(laws, points_of(laws, position.widow))
            table[row, 8 * CHAIRS + 1] = position.widow & laws.penalty_cards != 0
        if position.plays_to_win:
            _encode_standings(laws, position, table[row, 7 * CHAIRS :])


@helper
def _encode_standings(laws: Laws, position: Position, row: Floats) -> None:
    """Writes what each chair would gain by the chance of winning, were the deal to end now."""
    for seat in range(laws.players):
        so_far = points_of(laws, side_pile(laws, position.taken, seat))
        position.projected[seat] = position.totals[seat] + so_far
    scale = points_in_a_win(laws, position) / laws.pot
    for step in range(laws.players):
        seat = (position.turn + step) % laws.players
        now = win_chance(laws, position.projected, position.number, position.tiebreak != 0, seat)
        before = fitted_chance(laws, position.totals, position.number - 1, seat, FIT)
        row[chair_of(laws.players, step)] = max(-3.0, min(3.0, 2 * scale * (now - before)))


@helper
def _encode_suit(laws: Laws, position: Position, suit: int, cards: Places, row: Floats) -> None:
    live = laws.deck & ~position.played & ~position.widow & whole_suit(suit)
    in_sight = (still_out(laws, position) | card_to_beat(position)) & whole_suit(suit)
    for place in range(PLACES):
        card = int(cards[suit * PLACES + place])
        if card >= 0:
            row[_WORTH + place] = scaled(laws, laws.points[card])
            row[_TO_BEAT + place] = card_to_beat(position) >> card & 1
            row[_IN_WIDOW + place] = position.widow >> card & 1
    row[SUIT_INPUTS - 1] = suit == position.led
    row[SUIT_INPUTS - 2] = count(live) / 8
    if not live:
        return
    for step in range(laws.players):
        seat, chair = (position.turn + step) % laws.players, chair_of(laws.players, step)
        coming = pass_so_far(position, giver_to(laws, position, seat)) if position.passing else 0
        held = (position.hands[seat] | coming) & live
        at = _HOLDINGS + chair * _PER_HOLDING
        row[at] = not live & ~position.lacks[seat]
        row[at + 1] = not held
        if not held:
            continue
        for place in range(count(in_sight)):
            card = int(cards[suit * PLACES + place])
            row[chair * PLACES + place] = (held >> card & 1) - 0.3 * (coming >> card & 1)
        others = live & ~held
        row[at + 2] = count(held) / 3
        row[at + 3] = count(held) == 1
        row[at + 4] = count(others & below(lowest(held))) / max(1, count(others))
        row[at + 5] = not others & above(highest(held))
        row[at + 6] = scaled(laws, points_of(laws, held))
        row[at + 7] = count(held & position.heavy)
        row[at + 8] = suit == position.led and held & (card_to_beat(position) - 1) == 0


@kernel
def write_belief_targets(
    all_laws: LawsArray,
    positions: Positions,
    which: Integers,
    cards: Places,
    holders: Places,
    passed: Places,
) -> None:
    """Writes by place which other chair holds the card, from 0, and whether it was passed.

    The widow counts as one more chair.
    """
    for row, i in enumerate(which):
        laws, position = all_laws[i], positions[i]
        holders[row].fill(UNTAUGHT)
        passed[row].fill(UNTAUGHT)
        if position.passing:
            continue
        for place in range(4 * PLACES):
            if cards[row, place] >= 0 and position.widow >> cards[row, place] & 1:
                holders[row, place] = CHAIRS - 1
        traced = position.second_passed if laws.second_pass else position.passed
        for step in range(1, laws.players):
            seat = (position.turn + step) % laws.players
            hidden = position.hands[seat] & ~traced[position.turn]
            for place in range(4 * PLACES):
                card = int(cards[row, place])
                if card >= 0 and hidden >> card & 1:
                    holders[row, place] = chair_of(laws.players, step) - 1
                    if position.offset and step != position.offset:
                        passed[row, place] = received_by(laws, position, seat) >> card & 1
