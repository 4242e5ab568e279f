"""Fixed rules that override the policy in the rare positions where it makes an obvious error."""

from hearts.core.cards import cards_in, mask_of
from hearts.core.laws import MOON_OFF, Laws, are_partners, count, narrowed, points_of, whole_suit
from hearts.kernels.position import (
    Position,
    card_to_beat,
    moon_sides,
    penalties_gone,
    seen_pile,
    still_out,
)
from hearts.kernels.win_chance import may_end_the_game

# With no more cards than this in hand, another chance to stop a moon may never come.
_LATE = 4
# A side that has this share of the penalty cards, and the others none, may be shooting the moon.
_SHOOTING = 0.3


def allowed_moves(laws: Laws, position: Position, moves: int) -> int:
    """Returns the `moves` that no override forbids. None applies to a pass or a lead."""
    if not position.trick:
        return moves
    gone, sides = penalties_gone(laws, position), moon_sides(laws)
    takers = [side for side in range(sides) if seen_pile(laws, position, side, sides) & gone]
    moon_is_possible = laws.moon != MOON_OFF and len(takers) < 2
    if are_partners(laws, position.winner, position.turn):
        is_ours = moon_is_possible and takers == [position.winner % sides]
        is_shooting = is_ours and count(gone) >= _SHOOTING * count(laws.penalty_cards)
        return moves if is_shooting else narrowed(moves, ~position.heavy)
    # Who gets the points can matter more than how many, if the game may end.
    if position.plays_to_win and not laws.deals and may_end_the_game(laws, position):
        return moves
    if not moves & whole_suit(position.led):
        return moves if moon_is_possible else narrowed(moves, ~laws.bonus_cards)

    ducks = moves & (card_to_beat(position) - 1)
    takes = moves & ~ducks
    if ducks & ~laws.bonus_cards:
        moves &= ~(ducks & laws.bonus_cards)
    is_last = count(position.trick) == laws.players - 1
    on_table = points_of(laws, position.trick)
    gains = mask_of(card for card in cards_in(takes) if on_table + laws.points[card.index] < 0)

    if moon_is_possible:
        if is_last and takers == [position.winner % sides] and _is_cheap_to_stop(laws, position):
            return narrowed(moves, takes)
        if is_last and not position.trick & laws.penalty_cards:
            return narrowed(moves, gains)
        return moves

    if ducks & position.heavy:
        return max(cards_in(ducks), key=lambda card: laws.points[card.index]).bit
    if position.trick & position.heavy and on_table >= _most_points(
        laws, still_out(laws, position)
    ):
        return narrowed(moves, ducks)
    if is_last:
        moves = narrowed(moves, gains)
    return narrowed(moves, ~position.heavy)


def _is_cheap_to_stop(laws: Laws, position: Position) -> bool:
    """Tells whether taking this trick stops a moon late in the deal, with no heavy card left."""
    is_late = count(position.hands[position.turn]) <= _LATE
    heavy_left = position.heavy & ~penalties_gone(laws, position)
    return is_late and not heavy_left and position.trick & laws.penalty_cards != 0


def _most_points(laws: Laws, cards: int) -> int:
    return max(laws.points[card.index] for card in cards_in(cards))
