"""The rules of the game, written once: what is legal, who takes a trick, what a deal scores.

A card is its index and a set of cards is a mask (see `cards`). Numba compiles these very
functions for the kernels, so they keep to integers, loops and sequences that are handed in.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

CLUBS, DIAMONDS, HEARTS, SPADES = 0, 1, 2, 3
ALL_CLUBS = 0x1FFF
ALL_HEARTS = ALL_CLUBS << 13 * HEARTS
QUEEN_OF_SPADES = 1 << 13 * SPADES + 10
NO_SUIT = -1
NOBODY = -1

OPEN_LOWEST_CLUB, OPEN_ANY_CLUB, OPEN_ROTATE = 0, 1, 2
MOON_SHOOTER, MOON_OTHERS, MOON_BEST, MOON_OFF, MOON_CHOOSE = 0, 1, 2, 3, 4
WIDOW_FIRST_TRICK, WIDOW_FIRST_PENALTY, WIDOW_LAST_TRICK = 0, 1, 2

MIN_PLAYERS, MAX_PLAYERS = 3, 7
MAX_DEALS = 1000
MAX_REPRIEVES = 10
NO_REPRIEVE = -(1 << 30)


class Laws(NamedTuple):
    """`Rules` as plain numbers. Every field has one shape, whatever the rules."""

    players: int
    sides: int  # seat s is on side s mod `sides`; with no teams, each seat is a side
    deck: int
    hand_size: int
    widow_size: int
    widow_shown: int  # how many of its cards lie face up
    widow_to: int
    pass_count: int
    second_pass: int
    unpassable: int
    opening: int
    opening_club: int  # a mask; 0 when the lead rotates, or the widow may hold it
    first_trick_ban: int  # the cards kept off the first trick
    breakers: int  # the cards that free hearts to be led; 0 when they always are
    queen_escape: bool
    points: tuple[int, ...]  # by card; 0 for a removed one
    penalty_cards: int
    bonus_cards: int
    pot: int
    no_trick_bonus: int
    clear_bonus: int
    moon: int
    moon_points: int
    shared_moon: bool  # a moon may be spread over the piles of partners
    sun: bool
    reprieve_from: tuple[int, ...]  # padded with NO_REPRIEVE
    reprieve_to: tuple[int, ...]
    ending_total: int  # the lowest total that meets the target
    deals: int  # 0 when the target decides
    play_on: bool


def count(cards: int) -> int:
    return cards.bit_count()


def highest(cards: int) -> int:
    """The highest card of a set, or -1 of an empty one."""
    return cards.bit_length() - 1


def lowest(cards: int) -> int:
    return highest(cards & -cards)


def suit_of(card: int) -> int:
    return card // 13


def whole_suit(suit: int) -> int:
    return ALL_CLUBS << 13 * suit


def above(card: int) -> int:
    """Every higher card of the same suit."""
    return whole_suit(suit_of(card)) & -(2 << card)


def below(card: int) -> int:
    """Every lower card of the same suit."""
    return whole_suit(suit_of(card)) & ((1 << card) - 1)


def heavy_cards(laws: Laws) -> int:
    """The cards that decide a deal, as ♠Q does: each costs over a seventh of the pot."""
    heavy = 0
    for card in range(52):
        if 7 * laws.points[card] > laws.pot:
            heavy |= 1 << card
    return heavy


def are_partners(laws: Laws, seat: int, other: int) -> bool:
    """Are these seats on one side? A seat is its own partner."""
    return seat % laws.sides == other % laws.sides


# Passing and playing


def passable(laws: Laws, hand: int) -> int:
    return hand & ~laws.unpassable


def opening_seat(laws: Laws, hands: Sequence[int], number: int) -> int:
    opener = number % laws.players
    if laws.opening != OPEN_ROTATE:
        club = ALL_CLUBS + 1
        for seat in range(laws.players):
            if 0 < lowest_club(hands[seat]) < club:
                opener, club = seat, lowest_club(hands[seat])
    return opener


def lowest_club(cards: int) -> int:
    """The mask of the lowest club among the cards, or 0."""
    return cards & -cards & ALL_CLUBS


def narrowed(cards: int, allowed: int) -> int:
    """A limit is dropped if it would leave no card."""
    return cards & allowed if cards & allowed else cards


def following_suit(cards: int, led: int) -> int:
    return cards if led == NO_SUIT else narrowed(cards, whole_suit(led))


def opening_lead(laws: Laws, cards: int, played: int) -> int:
    if played or laws.opening == OPEN_ROTATE:
        return cards
    return narrowed(cards, ALL_CLUBS if laws.opening == OPEN_ANY_CLUB else lowest_club(cards))


def first_trick_safe(laws: Laws, cards: int, played: int) -> int:
    return narrowed(cards, ~laws.first_trick_ban) if count(played) < laws.players else cards


def hearts_may_be_led(laws: Laws, played: int) -> bool:
    return laws.breakers == 0 or played & laws.breakers != 0


def unbroken_lead(laws: Laws, cards: int, hand: int, led: int, played: int) -> int:
    if led != NO_SUIT or hearts_may_be_led(laws, played):
        return cards
    if laws.queen_escape and hand & ~ALL_HEARTS == QUEEN_OF_SPADES:
        return cards
    return narrowed(cards, ~ALL_HEARTS)


def legal_cards(laws: Laws, hand: int, led: int, played: int) -> int:
    """`led` is the suit led, or NO_SUIT for the leader; `played` is every card played so far."""
    cards = following_suit(hand, led)
    cards = opening_lead(laws, cards, played)
    cards = first_trick_safe(laws, cards, played)
    return unbroken_lead(laws, cards, hand, led, played)


def winning_card(trick: int, led: int) -> int:
    return highest(trick & whole_suit(led))


def is_played_out(laws: Laws, played: int) -> bool:
    return count(played) == laws.players * laws.hand_size


def takes_the_widow(laws: Laws, trick: int, played: int) -> bool:
    """Does a widow that is still on the table go with this trick? `played` includes the trick."""
    if laws.widow_to == WIDOW_FIRST_PENALTY and trick & laws.penalty_cards:
        return True
    return laws.widow_to == WIDOW_FIRST_TRICK or is_played_out(laws, played)


# Scoring a deal. `taken` is each seat's pile of cards, the widow included.


def points_of(laws: Laws, cards: int) -> int:
    points = 0
    cards &= laws.penalty_cards | laws.bonus_cards
    while cards:
        points += laws.points[lowest(cards)]
        cards &= cards - 1
    return points


def side_pile(laws: Laws, taken: Sequence[int], seat: int) -> int:
    """The cards that a seat and its partners have taken."""
    pile = 0
    for partner in range(seat % laws.sides, laws.players, laws.sides):
        pile |= taken[partner]
    return pile


def moon_pile(laws: Laws, taken: Sequence[int], seat: int) -> int:
    """The cards that count towards this seat's moon or sun."""
    return side_pile(laws, taken, seat) if laws.shared_moon else taken[seat]


def moon_shooter(laws: Laws, taken: Sequence[int]) -> int:
    shooter, most = NOBODY, 0
    if laws.moon != MOON_OFF:
        for seat in range(laws.players):
            if not laws.penalty_cards & ~moon_pile(laws, taken, seat):
                points = points_of(laws, taken[seat] & laws.penalty_cards)
                if points > most:
                    shooter, most = seat, points
    return shooter


def is_sun(laws: Laws, taken: Sequence[int], shooter: int) -> bool:
    return laws.sun and moon_pile(laws, taken, shooter) == laws.deck


def is_clear(laws: Laws, taken: Sequence[int], seat: int) -> bool:
    return not side_pile(laws, taken, seat) & laws.penalty_cards


def score_deal(
    laws: Laws,
    taken: Sequence[int],
    totals: Sequence[int],
    number: int,
    carry: int,
    points: MutableSequence[int],
) -> int:
    """Fills `points` for deal `number`, which began with `totals` and `carry`.

    It returns the next deal's carry. A moon that is still to be chosen is scored as the best.
    """
    shooter = moon_shooter(laws, taken)
    if shooter != NOBODY:
        score_moon(laws, taken, shooter, totals, number, points)
        return carry

    clear_sides = 0
    for side in range(laws.sides):
        clear_sides += is_clear(laws, taken, side)
    share = (laws.clear_bonus + carry) // clear_sides if clear_sides else 0
    for seat in range(laws.players):
        pile = side_pile(laws, taken, seat)
        points[seat] = points_of(laws, pile) if pile else -laws.no_trick_bonus
        if is_clear(laws, taken, seat):
            points[seat] -= share
    return laws.clear_bonus + carry - share * clear_sides


def score_moon(
    laws: Laws,
    taken: Sequence[int],
    shooter: int,
    totals: Sequence[int],
    number: int,
    points: MutableSequence[int],
) -> int:
    """Fills `points`, and returns the way that it took: `MOON_SHOOTER` or `MOON_OTHERS`."""
    worth = 2 * laws.moon_points if is_sun(laws, taken, shooter) else laws.moon_points
    for seat in range(laws.players):
        points[seat] = points_of(laws, side_pile(laws, taken, seat) & laws.bonus_cards)
        if not are_partners(laws, seat, shooter):
            points[seat] += worth
    if laws.moon == MOON_OTHERS or (
        laws.moon != MOON_SHOOTER and not moon_would_lose(laws, shooter, totals, points, number)
    ):
        return MOON_OTHERS
    for seat in range(laws.players):
        points[seat] -= worth
    return MOON_SHOOTER


def moon_would_lose(
    laws: Laws, shooter: int, totals: Sequence[int], points: Sequence[int], number: int
) -> bool:
    """Would these points bring the end with the shooter's side not alone lowest?"""
    shooters_total = new_total(laws, totals[shooter], points[shooter])
    worst, caught = shooters_total, False
    for side in range(laws.sides):
        total = new_total(laws, totals[side], points[side])
        worst = max(worst, total)
        if not are_partners(laws, side, shooter) and total <= shooters_total:
            caught = True
    return caught and brings_the_end(laws, worst, number)


def score_is_settled(laws: Laws, taken: Sequence[int]) -> bool:
    """Is every card with points taken, and can no later trick change the score?

    Given the piles as one seat has seen them, it tells whether that seat can be sure of it.
    """
    gone = 0
    for seat in range(laws.players):
        gone |= taken[seat]
    if gone == laws.deck:
        return True
    if (laws.penalty_cards | laws.bonus_cards) & ~gone:
        return False
    shooter = moon_shooter(laws, taken)
    if shooter != NOBODY:
        return not (laws.sun and moon_pile(laws, taken, shooter) == gone)
    for side in range(laws.sides):
        if laws.no_trick_bonus and not side_pile(laws, taken, side):
            return False
    return True


# The game


def new_total(laws: Laws, total: int, points: int) -> int:
    if points != 0:
        for place in range(MAX_REPRIEVES):
            if laws.reprieve_from[place] == total + points:
                return laws.reprieve_to[place]
    return total + points


def brings_the_end(laws: Laws, worst_total: int, number: int) -> bool:
    return number + 1 >= laws.deals if laws.deals else worst_total >= laws.ending_total


def end_has_come(laws: Laws, totals: Sequence[int], number: int, tiebreak: bool) -> bool:
    """`totals` are those after deal `number`; a `tiebreak` deal is one played past the end."""
    worst = totals[0]
    for seat in range(laws.players):
        worst = max(worst, totals[seat])
    return tiebreak or brings_the_end(laws, worst, number)


def rank_of(laws: Laws, totals: Sequence[int], seat: int) -> int:
    rank = 1
    for side in range(laws.sides):
        if totals[side] < totals[seat]:
            rank += 1
    return rank


def game_is_over(laws: Laws, totals: Sequence[int], number: int, tiebreak: bool) -> bool:
    if number + 1 >= MAX_DEALS:
        return True
    if not end_has_come(laws, totals, number, tiebreak):
        return False
    leaders = 0
    for side in range(laws.sides):
        if rank_of(laws, totals, side) == 1:
            leaders += 1
    return leaders == 1 or not laws.play_on
