"""Encodes a position as the network's inputs, using only what the seat to move may know.

The inputs are one row for each suit and one for the table. The four rows have the same layout, so
the suits share their weights. A card's *place* is its rank from the top of its suit, counting only
the cards still in play. A seat's *chair* is its index relative to the mover: the mover has chair 0
and its neighbours always have 1 and 5, so tables of every size share their weights too.

The shipped weights were trained on exactly these numbers, so a change here needs new weights.
"""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.core.laws import (
    HEARTS,
    MOON_BEST,
    MOON_OFF,
    MOON_SHOOTER,
    Laws,
    above,
    below,
    brings_the_end,
    count,
    hearts_may_be_led,
    highest,
    lowest,
    points_of,
    whole_suit,
)
from hearts.kernels.position import (
    Position,
    card_to_beat,
    distinct_moves,
    giver_to,
    received_by,
    receiver_from,
)
from hearts.kernels.win_chance import may_end_the_game

Floats: TypeAlias = NDArray[np.float32]
Places: TypeAlias = NDArray[np.int8]

PLACES = 13
CHAIRS = 6

# A suit's row begins with planes, each with one number for each place. The first `MOVE_PLANES`
# describe a move, and the network scores moves by them.
CHOICE, WORTH, RECEIVED, LOWEST, HIGHEST, BEST_DUCK, BEATS, BELOW, CATCHES = range(0, 117, PLACES)
MOVE_PLANES = 9
MINE, UNSEEN, UNSEEN_WORTH, TO_BEAT = range(117, 169, PLACES)
# Each other chair has a plane: 1 if it holds the card, -1 if it cannot, -0.5 if that is unlikely.
HOLDERS = 169
_SUIT_HISTORY, _PER_HISTORY = HOLDERS + (CHAIRS - 1) * PLACES, 7
_SUIT_SUMMARY = _SUIT_HISTORY + CHAIRS * _PER_HISTORY
SUIT_INPUTS = 320

PER_CHAIR = 16
_DEAL = CHAIRS * PER_CHAIR
TABLE_INPUTS = 128
# This input is 0 in play. Training raises it to make a seat go for the moon at any price.
MOON_BONUS = TABLE_INPUTS - 1

# This is the score of a place that holds no move.
NOT_A_MOVE = -1e9


def blank_inputs(size: int) -> tuple[Floats, Floats, Places]:
    """Allocates the three arrays that `encode` fills, for `size` positions."""
    suits = np.empty((size, 4, SUIT_INPUTS), np.float32)
    return suits, np.empty((size, TABLE_INPUTS), np.float32), np.empty((size, 52), np.int8)


def chair_of(players: int, step: int) -> int:
    """Returns the chair of the seat that is `step` seats to the mover's left."""
    if 2 * step == players:
        return CHAIRS // 2
    return step if 2 * step < players else CHAIRS - players + step


def scaled(laws: Laws, points: int) -> float:
    """Scales points to an input. Half the pot is 1, and a square root keeps one heart visible."""
    size = min(2.0, math.sqrt(2 * abs(points) / laws.pot))
    return size if points >= 0 else -size


def encode(laws: Laws, position: Position, suits: Floats, table: Floats, cards: Places) -> None:
    """Writes the inputs to `suits` and `table`, and the card at each place, or -1, to `cards`."""
    suits.fill(0)
    table.fill(0)
    hand = position.hands[position.turn]
    unseen = laws.deck & ~position.played & ~hand
    moves = distinct_moves(laws, position)
    for suit in range(4):
        mine, theirs = hand & whole_suit(suit), unseen & whole_suit(suit)
        live = mine | theirs | card_to_beat(position) & whole_suit(suit)
        for place in range(PLACES):
            card = highest(live)
            cards[suit * PLACES + place] = card
            if live:
                live ^= 1 << card
                if mine >> card & 1:
                    _own_card(laws, position, card, moves, theirs, suits[suit], place)
                elif theirs >> card & 1:
                    _unseen_card(laws, position, card, suits[suit], place)
                else:
                    suits[suit, TO_BEAT + place] = 1
        _suit_history(laws, position, suit, theirs, suits[suit])
        _suit_summary(laws, position, suit, mine, theirs, suits[suit])
    _seats(laws, position, table)
    _deal(laws, position, hand, unseen, table)
    if position.plays_to_win and may_end_the_game(laws, position):
        _standings(laws, position, table)


def _own_card(
    laws: Laws, position: Position, card: int, moves: int, theirs: int, row: Floats, place: int
) -> None:
    row[MINE + place] = 1
    row[WORTH + place] = scaled(laws, laws.points[card])
    row[RECEIVED + place] = received_by(laws, position, position.turn) >> card & 1
    under = theirs & below(card)
    if under:
        row[BELOW + place] = count(under) / count(theirs)
        row[CATCHES + place] = scaled(laws, points_of(laws, under))
    if moves >> card & 1:
        row[CHOICE + place] = 1
        row[LOWEST + place] = not moves & below(card)
        row[HIGHEST + place] = not moves & above(card)
        best = card_to_beat(position)
        if best & below(card):
            row[BEATS + place] = 1
        elif best & above(card):
            row[BEST_DUCK + place] = not moves & above(card) & (best - 1)


def _unseen_card(laws: Laws, position: Position, card: int, row: Floats, place: int) -> None:
    row[UNSEEN + place] = 1
    row[UNSEEN_WORTH + place] = scaled(laws, laws.points[card])
    given = position.passed[position.turn] >> card & 1
    for step in range(1, laws.players):
        seat = (position.turn + step) % laws.players
        at = HOLDERS + (chair_of(laws.players, step) - 1) * PLACES + place
        if given:
            row[at] = 1 if step == position.offset else -1
        elif position.lacks[seat] >> card & 1:
            row[at] = -1
        elif position.unlikely[seat] >> card & 1:
            row[at] = -0.5


def _suit_history(laws: Laws, position: Position, suit: int, theirs: int, row: Floats) -> None:
    """Encodes how each seat has played the suit, the mover included, as the others saw it."""
    whole = whole_suit(suit)
    for step in range(laws.players):
        seat = (position.turn + step) % laws.players
        at = _SUIT_HISTORY + chair_of(laws.players, step) * _PER_HISTORY
        row[at] = not whole & laws.deck & ~position.played & ~position.lacks[seat]
        shown = position.played_by[seat] & whole
        if shown:
            row[at + 1] = count(shown) / 3
            row[at + 2] = count(position.led_by[seat] & whole) / 2
            row[at + 3] = count(position.discarded_by[seat] & whole) / 2
            row[at + 4] = position.first_discard[seat] & whole != 0
            row[at + 5] = count(theirs & below(lowest(shown))) / 4
            row[at + 6] = count(theirs & above(highest(shown))) / 4


def _suit_summary(
    laws: Laws, position: Position, suit: int, mine: int, theirs: int, row: Floats
) -> None:
    at, length, out = _SUIT_SUMMARY, count(mine), count(theirs)
    for least in range(6):
        row[at + least] = length > least
        row[at + 6 + least] = out > least + max(0, least - 3)
    row[at + 12] = length / 5
    row[at + 13] = out / 8
    row[at + 14] = suit == position.led
    row[at + 15] = suit == HEARTS and not hearts_may_be_led(laws, position.played)
    row[at + 16] = not position.played and laws.opening_club & whole_suit(suit) != 0
    row[at + 17] = mine & laws.opening_club != 0
    row[at + 18] = scaled(laws, points_of(laws, mine & laws.penalty_cards))
    row[at + 19] = scaled(laws, points_of(laws, theirs & laws.penalty_cards))
    row[at + 20] = count(mine & position.heavy)
    row[at + 21] = count(theirs & position.heavy)
    row[at + 22] = scaled(laws, -points_of(laws, mine & laws.bonus_cards))
    row[at + 23] = scaled(laws, -points_of(laws, theirs & laws.bonus_cards))

    followers, void_behind = 0, 0
    for step in range(1, laws.players):
        if theirs & ~position.lacks[(position.turn + step) % laws.players]:
            followers += 1
        elif step < laws.players - count(position.trick):
            void_behind += 1
    row[at + 24] = followers / (laws.players - 1)
    row[at + 25] = min(2, void_behind)
    row[at + 26] = out / max(1, followers) / 3

    # The lowest cards are the ways to lose a trick, and the highest the ways to win one.
    low, high = mine, mine
    for nth in range(min(3, length)):
        under, over = count(theirs & below(lowest(low))), count(theirs & above(highest(high)))
        row[at + 27 + nth] = under == 0
        row[at + 30 + nth] = under < (nth + 1) * followers
        row[at + 33 + nth] = under / max(1, out)
        row[at + 36 + nth] = over == 0
        row[at + 39 + nth] = min(over, 6) / 4
        low &= low - 1
        high ^= 1 << highest(high)
    if (mine | theirs) & position.heavy:
        row[at + 42] = count(mine & below(lowest((mine | theirs) & position.heavy))) / 3
        row[at + 43] = count(mine & above(lowest((mine | theirs) & position.heavy))) / 2


def _seats(laws: Laws, position: Position, table: Floats) -> None:
    gone = position.played & ~position.trick & laws.penalty_cards
    for step in range(laws.players):
        seat = (position.turn + step) % laws.players
        at, pile = chair_of(laws.players, step) * PER_CHAIR, position.taken[seat]
        table[at] = 1
        table[at + 1] = step >= laws.players - count(position.trick)
        table[at + 2] = seat == position.winner
        table[at + 3] = 2 * points_of(laws, pile & laws.penalty_cards) / laws.pot
        table[at + 4] = count(pile) / laws.players / 4
        table[at + 5] = not pile
        if laws.moon != MOON_OFF and gone and not gone & ~pile:
            table[at + 6] = 1
            table[at + 7] = 2 * count(gone) / count(laws.penalty_cards)
        if position.offset:
            table[at + 8] = seat == receiver_from(laws, position, position.turn)
            table[at + 9] = seat == giver_to(laws, position, position.turn)
        # High leads and low discards give a shooter away.
        table[at + 10] = _height(position.led_by[seat])
        table[at + 11] = _height(position.discarded_by[seat])
        table[at + 12] = count(position.discarded_by[seat] & ~laws.penalty_cards) / 3


def _height(cards: int) -> float:
    """Returns the scaled sum of how far each card lies above the middle rank."""
    height = 0
    while cards:
        height += lowest(cards) % 13 - 6
        cards &= cards - 1
    return max(-2.0, min(2.0, height / 8))


def _deal(laws: Laws, position: Position, hand: int, unseen: int, table: Floats) -> None:
    at, on_table = _DEAL, count(position.trick)
    table[at + laws.players - 3] = 1
    if position.passing:
        to_pass = laws.pass_count - count(position.passed[position.turn])
        table[at + 4] = 1
        table[at + 4 + min(3, to_pass)] = max(1.0, to_pass / 3)
    else:
        table[at + 8] = on_table == 0
        table[at + 9] = on_table == laws.players - 1
        table[at + 10] = (laws.players - 1 - on_table) / 3
        table[at + 11] = count(position.played) < laws.players
    table[at + 12] = count(hand) / 8
    table[at + 13] = max(0, 5 - count(hand)) / 3
    table[at + 14] = scaled(laws, points_of(laws, position.trick))
    table[at + 15] = position.trick & laws.penalty_cards != 0
    table[at + 16] = 2 * points_of(laws, unseen & laws.penalty_cards) / laws.pot
    table[at + 17] = 2 * points_of(laws, hand & laws.penalty_cards) / laws.pot

    gone = position.played & ~position.trick & laws.penalty_cards
    for seat in range(laws.players):
        if laws.moon != MOON_OFF and not gone & ~position.taken[seat]:
            table[at + 18] = 1
            table[at + 19] = laws.sun and position.taken[seat] == position.played & ~position.trick
    table[at + 20] = min(2.0, 4 * laws.no_trick_bonus / laws.pot)
    table[at + 21] = count(position.played) < laws.players and laws.first_trick_ban != 0
    if not hearts_may_be_led(laws, position.played):
        table[at + 22] = 1
        table[at + 23] = laws.breakers & position.heavy != 0
        table[at + 24] = laws.queen_escape
    table[at + 25] = laws.pass_count / 3 if position.offset else 0
    table[at + 26] = position.offset != 0 and laws.unpassable & position.heavy != 0


def _standings(laws: Laws, position: Position, table: Floats) -> None:
    """Encodes the game's totals. The network sees them only in a deal that could be the last."""
    at = _DEAL + 27
    certain = position.tiebreak != 0 or (
        laws.deals > 0 and brings_the_end(laws, 0, position.number)
    )
    table[at] = 1
    table[at + 1] = certain
    table[at + 2] = 1 if laws.moon == MOON_SHOOTER else 0.5 if laws.moon == MOON_BEST else 0
    mover = position.turn
    own = position.totals[mover] + points_of(laws, position.taken[mover])
    ahead = 2.0
    for step in range(laws.players):
        seat = (mover + step) % laws.players
        chair = chair_of(laws.players, step) * PER_CHAIR
        total = position.totals[seat] + points_of(laws, position.taken[seat])
        table[chair + 13] = scaled(laws, total - own)
        if step:
            ahead = min(ahead, scaled(laws, total - own))
        if not certain:
            table[chair + 14] = max(0.0, 1.5 - scaled(laws, max(0, laws.ending_total - total)))
            table[chair + 15] = total >= laws.ending_total
    table[at + 3] = ahead
