"""Fixed rules that override the policy in the rare positions where it makes an obvious error."""

from hearts.bots.game_overrides import by_the_standings, should_stop_a_moon
from hearts.core.cards import cards_in, mask_of
from hearts.core.laws import (
    MOON_OFF,
    NOBODY,
    Laws,
    above,
    are_partners,
    below,
    count,
    narrowed,
    points_of,
    whole_suit,
)
from hearts.kernels.position import (
    Position,
    card_to_beat,
    moon_sides,
    penalties_gone,
    seen_pile,
    still_out,
)
from hearts.kernels.win_chance import may_end_the_game

# A side that has this share of the penalty cards, and the others none, may be shooting the moon.
_SHOOTING = 0.3


def allowed_moves(laws: Laws, position: Position, moves: int) -> int:
    """Returns the `moves` that no override forbids. None applies to a pass."""
    if position.passing:
        return moves
    gone, sides = penalties_gone(laws, position), moon_sides(laws)
    takers = [side for side in range(sides) if seen_pile(laws, position, side, sides) & gone]
    moon_is_possible = laws.moon != MOON_OFF and len(takers) < 2
    if not position.trick:
        needless = 0 if moon_is_possible else _needless_winners(laws, position, moves)
        return narrowed(moves, ~needless)
    if are_partners(laws, position.winner, position.turn):
        # A queen on a partner may complete their side's moon, or stop the other side's.
        is_shooting = moon_is_possible and count(gone) >= _SHOOTING * count(laws.penalty_cards)
        return moves if is_shooting else narrowed(moves, ~position.heavy)
    is_last = count(position.trick) == laws.players - 1
    takes = moves & whole_suit(position.led) & -card_to_beat(position)
    if is_last and takes and should_stop_a_moon(laws, position):
        return takes
    if is_last and position.plays_to_win:
        moves = takes | by_the_standings(
            laws, position, moves & ~takes, moon_is_possible=moon_is_possible
        )
    # Who gets the points can matter more than how many, if the game may end.
    if position.plays_to_win and may_end_the_game(laws, position):
        return moves
    if not moves & whole_suit(position.led):
        return moves if moon_is_possible else narrowed(moves, ~laws.bonus_cards)

    ducks = moves & (card_to_beat(position) - 1)
    takes = moves & ~ducks
    if ducks & ~laws.bonus_cards:
        moves &= ~(ducks & laws.bonus_cards)
    on_table = points_of(laws, position.trick)
    cost = on_table + _other_costs(laws, position)
    gains = mask_of(card for card in cards_in(takes) if cost + laws.points[card.index] < 0)

    if moon_is_possible:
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


def _other_costs(laws: Laws, position: Position) -> int:
    """Returns the most that taking the trick may cost beyond the points of its cards."""
    pile, cost = seen_pile(laws, position, position.turn, laws.sides), 0
    if not pile:
        cost += laws.no_trick_bonus
    if position.trick & laws.penalty_cards and not pile & laws.penalty_cards:
        cost += laws.clear_bonus + position.carry
    if position.widow_taker == NOBODY:
        cost += points_of(laws, position.face_up & laws.penalty_cards)
    return cost


def _needless_winners(laws: Laws, position: Position, leads: int) -> int:
    """Returns the leads that nobody can follow, if points are out and another lead would lose."""
    theirs = still_out(laws, position) & ~position.hands[position.turn]
    if not theirs & laws.penalty_cards or still_out(laws, position) & laws.bonus_cards:
        return 0
    harmless = cards_in(leads & ~laws.penalty_cards)
    if not any(theirs & above(card.index) and not theirs & below(card.index) for card in harmless):
        return 0
    return sum(whole_suit(suit) for suit in range(4) if not theirs & whole_suit(suit))


def _most_points(laws: Laws, cards: int) -> int:
    return max(laws.points[card.index] for card in cards_in(cards))
