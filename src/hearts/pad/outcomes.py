"""Every deal that an entry could stand for, each scored by the laws of the game.

Piles show neither a sun nor a player with no trick, and points may not even show a moon, so
one entry can have several outcomes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from hearts.core.cards import cards_in, mask_of
from hearts.core.laws import MOON_OFF, NOBODY, Laws, moon_shooter, points_of, score_deal
from hearts.core.standing import Standing
from hearts.pad.entries import Entry, Moon, Numbers, Taken
from hearts.pad.form import form_for

# No card of the deck: it marks a pile as holding a trick, and scores nothing.
_SOME_TRICK = 1 << 52


@dataclass(frozen=True, slots=True)
class Outcome:
    points: tuple[int, ...]
    shooter: int | None = None
    sun: bool = False
    trickless: tuple[int, ...] = ()
    by_the_rules: tuple[int, ...] | None = None
    """What the rules would have scored, for a moon that was written down otherwise."""

    @property
    def facts(self) -> tuple[str, ...]:
        """What is true of this deal, in the names that answers use."""
        if self.shooter is None:
            return tuple(f"no-trick:{seat}" for seat in self.trickless)
        return (f"moon:{self.shooter}", "sun") if self.sun else (f"moon:{self.shooter}",)


def deck_points(laws: Laws) -> int:
    """What the piles of any deal add up to."""
    return sum(laws.points)


def outcomes(before: Standing, entry: Entry) -> list[Outcome]:
    """The plainest comes first. There are none if the entry does not add up."""
    if isinstance(entry, Numbers):
        if sum(entry.points) != deck_points(before.rules.laws):
            return _as_scored(before, entry.points)
        found = _as_taken(before, entry.points)
        if entry.as_written and found[0].points != entry.points:
            return [replace(found[0], points=entry.points, by_the_rules=found[0].points)]
        return found[:1] if entry.as_written else found
    if isinstance(entry, Taken) and sum(entry.hearts) != len(form_for(before.rules).counted):
        return []
    return list(_of_piles(before, before.rules.laws, _piles(before, entry)))


def face_value(before: Standing, entry: Entry) -> tuple[int, ...]:
    """The entry's points with no moon or no-trick bonus applied."""
    if isinstance(entry, Numbers):
        return entry.points
    return tuple(points_of(before.rules.laws, pile) for pile in _piles(before, entry))


def _piles(before: Standing, entry: Taken | Moon) -> list[int]:
    rules = before.rules
    if isinstance(entry, Moon):
        piles = [0] * rules.players
        piles[entry.shooter] = rules.laws.penalty_cards
    else:
        counted = form_for(rules).counted
        piles = [mask_of(counted[:count]) for count in entry.hearts]
    for card, seat in entry.cards.items():
        piles[seat] |= card.bit
    return piles


def _of_piles(before: Standing, laws: Laws, piles: Sequence[int]) -> Iterator[Outcome]:
    """`piles` hold the cards with points; an empty one may or may not hide a trick."""

    def scored(taken: Sequence[int]) -> tuple[int, ...]:
        points = [0] * laws.players
        score_deal(laws, taken, before.totals, before.number, before.carry, points)
        return tuple(points)

    empty = [seat for seat, pile in enumerate(piles) if not pile]
    shooter = moon_shooter(laws, piles)
    if shooter != NOBODY:
        yield Outcome(scored([pile | _SOME_TRICK for pile in piles]), shooter)
        if laws.sun and len(empty) == laws.players - 1:
            yield Outcome(scored([laws.deck if pile else 0 for pile in piles]), shooter, True)
        return
    most = min(len(empty), laws.players - 1) if laws.no_trick_bonus else 0
    for count in range(most + 1):
        for trickless in combinations(empty, count):
            taken = [
                0 if seat in trickless else pile | _SOME_TRICK for seat, pile in enumerate(piles)
            ]
            yield Outcome(scored(taken), trickless=trickless)


def _of_numbers(before: Standing, worths: Sequence[int], shooter: int | None) -> list[Outcome]:
    """Numbers name no cards, so the laws are handed a stand-in deck.

    It has one card for each seat, of that seat's worth, and one for a shooter's whole pot.
    """
    laws = before.rules.laws
    pot_card = 1 << laws.players
    stand_in = laws._replace(
        points=(*worths, laws.pot),
        bonus_cards=pot_card - 1,
        penalty_cards=pot_card,
        deck=2 * pot_card - 1,
    )
    piles = [1 << seat if worth else 0 for seat, worth in enumerate(worths)]
    if shooter is not None:
        piles[shooter] |= pot_card
    return list(_of_piles(before, stand_in, piles))


def _as_taken(before: Standing, points: tuple[int, ...]) -> list[Outcome]:
    laws = before.rules.laws
    moons, certain = [], False
    for seat in range(laws.players if laws.moon != MOON_OFF else 0):
        bonuses = _less(points, {seat: laws.pot})
        if _are_bonuses(laws, bonuses):
            moons += _of_numbers(before, bonuses, seat)
            certain |= not _penalties_can_hide(laws, -bonuses[seat])
    return moons if certain else [*_of_numbers(before, points, None), *moons]


def _as_scored(before: Standing, points: tuple[int, ...]) -> list[Outcome]:
    found = [*_with_no_trick_bonus(before, points), *_with_a_scored_moon(before, points)]
    return sorted(found, key=lambda outcome: outcome.by_the_rules is not None)[:1]


def _with_no_trick_bonus(before: Standing, points: tuple[int, ...]) -> Iterator[Outcome]:
    laws = before.rules.laws
    if not laws.no_trick_bonus:
        return
    count, rest = divmod(deck_points(laws) - sum(points), laws.no_trick_bonus)
    if rest or not 0 < count < laws.players:
        return
    seats = [seat for seat, scored in enumerate(points) if scored == -laws.no_trick_bonus]
    for trickless in combinations(seats, count):
        taken = _less(points, dict.fromkeys(trickless, -laws.no_trick_bonus))
        yield from (outcome for outcome in _as_taken(before, taken) if outcome.points == points)


def _with_a_scored_moon(before: Standing, points: tuple[int, ...]) -> Iterator[Outcome]:
    """Moons as any table might score them, whether or not these rules agree."""
    laws = before.rules.laws
    seats = range(laws.players)
    for sun, pot in ((False, laws.pot), (True, 2 * laws.pot)):
        for shooter in seats:
            for moon in ({shooter: -pot}, {seat: pot for seat in seats if seat != shooter}):
                bonuses = _less(points, moon)
                if not _are_bonuses(laws, bonuses):
                    continue
                lawful = _of_numbers(before, bonuses, shooter)
                due = (lawful[-1] if sun else lawful[0]).points
                yield Outcome(points, shooter, sun, by_the_rules=None if due == points else due)


def _less(points: tuple[int, ...], by_seat: dict[int, int]) -> tuple[int, ...]:
    return tuple(number - by_seat.get(seat, 0) for seat, number in enumerate(points))


def _are_bonuses(laws: Laws, worths: tuple[int, ...]) -> bool:
    """Could these be the bonus cards alone, shared out among the seats?"""
    if max(worths) > 0 or sum(worths) != deck_points(laws) - laws.pot:
        return False
    sums = _sums(laws, laws.bonus_cards)
    return all(sums >> -worth & 1 for worth in worths)


def _penalties_can_hide(laws: Laws, bonus: int) -> bool:
    """Could up to this much bonus lie in another pile, just cancelled by penalty cards?"""
    both = _sums(laws, laws.bonus_cards) & _sums(laws, laws.penalty_cards)
    return both & ((2 << bonus) - 1) > 1


@lru_cache(maxsize=64)
def _sums(laws: Laws, cards: int) -> int:
    """Bit n is set if some of these cards are together worth n, sign aside."""
    sums = 1
    for card in cards_in(cards):
        sums |= sums << abs(laws.points[card.index])
    return sums
