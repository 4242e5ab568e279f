"""Overrides for the last card of a trick, where a moon or the standings leave one right answer."""

from collections.abc import Sequence

from hearts.core.cards import cards_in, mask_of
from hearts.core.laws import (
    NOBODY,
    Laws,
    are_partners,
    brings_the_end,
    count,
    moon_shooter,
    narrowed,
    new_total,
    points_of,
    score_deal,
)
from hearts.kernels.position import Position, penalties_gone, seen_pile
from hearts.kernels.win_chance import points_in_a_win, win_chance, worth_in_points

# With no more cards than this in hand, another chance to stop a moon may never come.
_LATE = 4


def should_stop_a_moon(laws: Laws, position: Position) -> bool:
    """Tells whether taking the trick stops a moon, and pays."""
    mover, shooter = position.turn, position.winner
    left = laws.penalty_cards & ~penalties_gone(laws, position) & ~position.trick
    is_late = count(position.hands[mover]) <= _LATE and not left & position.heavy
    if not position.trick & laws.penalty_cards or (left and not is_late):
        return False

    moon = [seen_pile(laws, position, seat, laws.players) for seat in range(laws.players)]
    moon[shooter] |= left
    stopped = list(moon)
    moon[shooter] |= position.trick
    stopped[mover] |= position.trick
    if moon_shooter(laws, moon) == NOBODY or moon_shooter(laws, stopped) != NOBODY:
        return False
    # A heavy card is too dear a price for a moon that someone else may yet stop.
    if left and position.trick & position.heavy:
        return False
    return _worth(laws, position, stopped) >= _worth(laws, position, moon)


def _worth(laws: Laws, position: Position, piles: Sequence[int]) -> float:
    """Returns what the deal is worth to the mover if it ends with these piles."""
    points, mover = [0] * laws.players, position.turn
    score_deal(laws, piles, position.totals, position.number, position.carry, points)
    margin = (sum(points) - laws.players * points[mover]) / (
        laws.players - laws.players // laws.sides
    )
    if not position.plays_to_win:
        return margin
    totals = [new_total(laws, position.totals[seat], points[seat]) for seat in range(laws.players)]
    chance = win_chance(laws, totals, position.number, bool(position.tiebreak), mover)
    return float(worth_in_points(chance, margin, points_in_a_win(laws, position)))


def by_the_standings(laws: Laws, position: Position, losers: int, *, moon_is_possible: bool) -> int:
    """Narrows the cards that lose the trick. None may lose the game, and the leader gets ♠Q."""
    mover, taker = position.turn, position.winner
    sides = range(laws.sides)
    totals = [
        position.totals[side] + points_of(laws, seen_pile(laws, position, side, laws.sides))
        for side in sides
    ]
    own, best = totals[mover % laws.sides], min(totals)
    takers_total = totals[taker % laws.sides] + points_of(laws, position.trick)
    left = points_of(laws, laws.penalty_cards & ~penalties_gone(laws, position) & ~position.trick)

    def ends(total: int) -> bool:
        return brings_the_end(laws, total, position.number)

    def hurts(points: int) -> bool:
        return new_total(laws, takers_total, points) > takers_total

    def loses_the_game(points: int) -> bool:
        others = (totals[side] for side in sides if not are_partners(laws, side, taker))
        return ends(new_total(laws, takers_total, points)) and own > min(others) + left - points

    if not position.tiebreak and not ends(max(*totals, takers_total)):
        losers = narrowed(
            losers,
            ~mask_of(card for card in cards_in(losers) if loses_the_game(laws.points[card.index])),
        )
    is_leader = totals[taker % laws.sides] == best and totals.count(best) == 1
    if is_leader and not moon_is_possible and (laws.deals or not ends(takers_total + left)):
        # A reprieve could turn the queen into a gift.
        queens = (
            card for card in cards_in(losers & position.heavy) if hurts(laws.points[card.index])
        )
        return narrowed(losers, mask_of(queens))
    return losers
