"""The ways in which a deal may have gone, each scored by the laws of the game.

An entry does not name every card, so the laws are handed a stand-in deck. It has one card for
each pile, of that pile's worth, and one penalty card for those who took any.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from hearts.core.laws import (
    MOON_CHOOSE,
    MOON_OFF,
    MOON_OTHERS,
    MOON_SHOOTER,
    Laws,
    moon_pile,
    score_deal,
)
from hearts.core.standing import Standing

# No card of the deck: it marks a pile as holding a trick, and scores nothing.
_SOME_TRICK = 1 << 52


@dataclass(frozen=True, slots=True)
class Outcome:
    points: tuple[int, ...]
    carry: int
    worths: tuple[int, ...] = ()
    """What each side's cards were worth. It is empty for a moon."""
    shooter: int | None = None
    sun: bool = False
    taken_off: bool = False
    """The shooter had the choice, and took the moon off their own total."""
    trickless: tuple[int, ...] = ()
    clear: tuple[int, ...] = ()
    penalised: tuple[int, ...] = ()
    """The seats that are not clear, where there is a bonus for it."""
    by_the_rules: tuple[int, ...] | None = None
    """What the rules would have scored, for a deal that is kept as it was written."""
    rescored: bool = False
    """It was written with another clear bonus than the carry now gives."""

    @property
    def facts(self) -> tuple[str, ...]:
        """What is true of this deal, in the names that answers use."""
        return (
            *([] if self.shooter is None else [f"moon:{self.shooter}"]),
            *(f"no-trick:{seat}" for seat in self.trickless),
            *(f"penalty:{seat}" for seat in self.penalised),
            *["sun"] * self.sun,
            *["taken-off"] * self.taken_off,
        )

    @property
    def score(self) -> tuple[tuple[int, ...], int]:
        """All that later deals depend on."""
        return self.points, self.carry


def deck_points(laws: Laws) -> int:
    """What the piles of any deal add up to."""
    return sum(laws.points)


def subsets(sides: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """The smallest come first."""
    for count in range(len(sides) + 1):
        yield from combinations(sides, count)


def without_a_moon(
    before: Standing, worths: Sequence[int], penalised: Collection[int]
) -> Iterator[Outcome]:
    """`worths` are by side, and the sides in `penalised` are known to hold a penalty card.

    An empty pile may or may not hide a trick. The first outcome has a trick in every pile.
    """
    laws, penalty_card = _stand_in(before.rules.laws, worths, penalty=0, moon=MOON_OFF)
    sides = range(laws.sides)
    empty = [side for side in sides if not worths[side] and side not in penalised]
    unclear = _seats_of(laws, penalised) if laws.clear_bonus else ()
    clear = _seats_of(laws, set(sides) - set(penalised)) if laws.clear_bonus else ()
    for trickless in subsets(empty if laws.no_trick_bonus else []):
        if len(trickless) == laws.sides:
            return
        taken = [0] * laws.players
        for side in set(sides) - set(trickless):
            taken[side] = 1 << side | penalty_card * (side in penalised)
        yield Outcome(
            *_scored(before, laws, taken),
            tuple(worths),
            trickless=_seats_of(laws, trickless),
            clear=clear,
            penalised=unclear,
        )


def with_a_moon(before: Standing, bonuses: Sequence[int], shooter: int) -> Iterator[Outcome]:
    """`bonuses` are what the bonus cards of each seat, or of each side, are worth."""
    laws = before.rules.laws
    laws, penalty_card = _stand_in(laws, bonuses, penalty=laws.pot, moon=laws.moon)
    piles = [1 << seat if worth else 0 for seat, worth in enumerate(laws.points[:-1])]
    own = moon_pile(laws, piles, shooter)
    may_be_sun = laws.sun and own == sum(piles)
    piles[shooter] |= penalty_card
    endings = [[pile | _SOME_TRICK for pile in piles]]
    if may_be_sun:
        endings.append([laws.deck * (seat == shooter) for seat in range(laws.players)])
    ways = (MOON_OTHERS, MOON_SHOOTER) if laws.moon == MOON_CHOOSE else (laws.moon,)
    for sun, taken in enumerate(endings):
        for taken_off, way in enumerate(ways):
            yield Outcome(
                *_scored(before, laws._replace(moon=way), taken),
                shooter=shooter,
                sun=bool(sun),
                taken_off=bool(taken_off),
                penalised=_seats_of(laws, [shooter % laws.sides]) if laws.clear_bonus else (),
            )


def _stand_in(laws: Laws, worths: Sequence[int], *, penalty: int, moon: int) -> tuple[Laws, int]:
    """Returns the laws of the stand-in deck, and its penalty card. Card n is seat n's pile."""
    penalty_card = 1 << laws.players
    stand_in = laws._replace(
        points=(*worths, *[0] * (laws.players - len(worths)), penalty),
        bonus_cards=penalty_card - 1,
        penalty_cards=penalty_card,
        deck=2 * penalty_card - 1,
        moon=moon,
    )
    return stand_in, penalty_card


def _scored(before: Standing, laws: Laws, taken: Sequence[int]) -> tuple[tuple[int, ...], int]:
    points = [0] * laws.players
    carry = score_deal(laws, taken, before.totals, before.number, before.carry, points)
    return tuple(points), carry


def _seats_of(laws: Laws, sides: Collection[int]) -> tuple[int, ...]:
    return tuple(seat for seat in range(laws.players) if seat % laws.sides in sides)
