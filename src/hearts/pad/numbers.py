"""Every deal that a row of numbers could stand for, as taken or as scored.

Numbers do not always show a moon, a sun, a side with no trick, or who was clear.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, product

from hearts.core.cards import cards_in
from hearts.core.laws import MOON_OFF, Laws
from hearts.core.standing import Standing
from hearts.pad.entries import Numbers
from hearts.pad.outcomes import Outcome, deck_points, subsets, with_a_moon, without_a_moon
from hearts.pad.sides import by_side, for_each_seat, hides_who_took, partners_agree, side_sums


def outcomes_of_numbers(before: Standing, entry: Numbers) -> list[Outcome]:
    """The plainest comes first. Numbers that do not add up have just that one."""
    laws = before.rules.laws
    written = by_side(laws, entry.points)
    found = _explained(before, written) if partners_agree(laws, entry.points) else []
    if not found and _may_be_taken(laws, entry.points):
        found = _as_taken(before, entry.points)
    found = found or _explained(before, written) or [_guessed(before, written)]
    if not entry.as_written:
        return found
    points, lawful = for_each_seat(laws, written), found[0].points
    kept = [outcome for outcome in found if outcome.points == points]
    return kept or [replace(found[0], points=points, by_the_rules=lawful, rescored=False)]


def _may_be_taken(laws: Laws, points: Sequence[int]) -> bool:
    """Do they add up, with no number so low that it must hold a share of the clear bonus?"""
    has_share = laws.clear_bonus and min(points) < deck_points(laws) - laws.pot
    return sum(points) == deck_points(laws) and not has_share


def _explained(before: Standing, points: tuple[int, ...]) -> list[Outcome]:
    """`points` are by side."""
    laws = before.rules.laws
    adds_up = _may_be_taken(laws, points)
    if adds_up and laws.pot not in (n * (laws.sides - 1) * laws.moon_points for n in (1, 2)):
        return _as_taken(before, points)
    scored = [*_with_scored_bonuses(before, points), *_with_a_scored_moon(before, points)]
    lawful = [each for each in scored if each.by_the_rules is None and not each.rescored]
    if adds_up:
        # Between two sides, 0 and 26 may be one side's moon as scored or the other's as taken.
        taken = _as_taken(before, points)
        plain = [each for each in taken if each.shooter is None]
        return list(dict.fromkeys([*plain, *lawful, *taken]))
    # Fitting the carry proves nothing, since an earlier deal may have been corrected or be wrong.
    return [*lawful, *(each for each in scored if each.rescored)] or scored[:1]


def _as_taken(before: Standing, points: tuple[int, ...]) -> list[Outcome]:
    """`points` are by seat or by side, and add up."""
    laws = before.rules.laws
    worths = side_sums(laws, points)
    piles = worths if laws.shared_moon else points
    moons: list[Outcome] = []
    certain = False
    may_be_moon = laws.moon != MOON_OFF and sum(pile > 0 for pile in piles) <= 1
    for seat in range(len(piles) if may_be_moon else 0):
        bonuses = _less(piles, {seat: laws.pot})
        if _are_bonuses(laws, bonuses):
            moons += with_a_moon(before, bonuses, seat)
            certain |= not _penalties_can_hide(laws, -bonuses[seat])
    if certain and not hides_who_took(laws, len(piles)):
        return moons
    plain = (without_a_moon(before, worths, sides) for sides in _penalised_sides(laws, worths))
    return [*(outcome for outcomes in plain for outcome in outcomes), *moons]


def _penalised_sides(laws: Laws, worths: Sequence[int]) -> list[set[int]]:
    """Each choice of the sides that hold a penalty card, which a bonus card may cancel."""
    bonuses, penalties = _sums(laws, laws.bonus_cards), _sums(laws, laws.penalty_cards) & ~1
    certain = {n for n, worth in enumerate(worths) if worth > 0 or not bonuses >> -worth & 1}
    if not laws.clear_bonus or not laws.bonus_cards:
        return [certain]
    # A side's pile hides penalty cards only if it holds more of the bonus than its worth shows.
    spare = laws.pot - deck_points(laws) - sum(-worth for worth in worths if worth < 0)
    hidden = {}
    for side, worth in enumerate(worths):
        if side not in certain and (both := bonuses >> -worth & penalties):
            hidden[side] = (both & -both).bit_length() - 1
    choices = (
        each for each in subsets(list(hidden)) if sum(map(hidden.__getitem__, each)) <= spare
    )
    return [sides for each in choices if (sides := certain | set(each))] or [certain]


def _with_scored_bonuses(before: Standing, points: tuple[int, ...]) -> Iterator[Outcome]:
    """Deals whose bonuses, for no trick and for being clear, have been taken off already.

    The clear sides' share may have come from any carry. It is scored again from the present one.
    """
    laws = before.rules.laws
    for share, clear, trickless in _who_had_bonuses(laws, points):
        taken = _less(points, dict.fromkeys(clear, -share))
        taken = _less(taken, dict.fromkeys(trickless, -laws.no_trick_bonus))
        if laws.clear_bonus and sum(n for n in taken if n < 0) < deck_points(laws) - laws.pot:
            continue
        for outcome in _as_taken(before, taken):
            fits = _sides(laws, outcome.clear), _sides(laws, outcome.trickless)
            if outcome.shooter is None and fits == (clear, trickless):
                yield replace(outcome, rescored=outcome.points[: laws.sides] != points)


def _who_had_bonuses(
    laws: Laws, points: tuple[int, ...]
) -> Iterator[tuple[int, tuple[int, ...], tuple[int, ...]]]:
    """Yields each share, clear sides and sides with no trick that make the points add up."""
    missing, sides = deck_points(laws) - sum(points), range(laws.sides)
    # A side that scored less than all the bonus cards together must be clear.
    surely_clear = sum(scored < deck_points(laws) - laws.pot for scored in points)
    clear_counts = range(max(surely_clear, 1), laws.sides) if laws.clear_bonus else [0]
    for clear_count, empty_count in product(clear_counts, sides if laws.no_trick_bonus else [0]):
        paid = missing - laws.no_trick_bonus * empty_count
        share, rest = divmod(paid, clear_count) if clear_count else (0, paid)
        if missing <= 0 or rest or share < laws.clear_bonus // (clear_count or 1):
            continue
        least = deck_points(laws) - laws.pot - laws.no_trick_bonus
        low = [side for side in sides if least <= points[side] + share <= 0]
        for clear in combinations(low, clear_count):
            empty = [n for n in clear or low if points[n] == -share - laws.no_trick_bonus]
            yield from ((share, clear, each) for each in combinations(empty, empty_count))


def _with_a_scored_moon(before: Standing, points: tuple[int, ...]) -> Iterator[Outcome]:
    """Moons as any table might score them, whether or not these rules agree."""
    laws = before.rules.laws
    sides, written = range(laws.sides), for_each_seat(laws, points)
    for sun, worth in ((False, laws.moon_points), (True, 2 * laws.moon_points), (False, laws.pot)):
        if sum(points) - deck_points(laws) + laws.pot not in (-worth, (laws.sides - 1) * worth):
            continue
        for shooter in sides:
            for moon in ({shooter: -worth}, {side: worth for side in sides if side != shooter}):
                bonuses = _less(points, moon)
                if not _are_bonuses(laws, bonuses):
                    continue
                if laws.moon == MOON_OFF:
                    due = _as_taken(before, _less(bonuses, {shooter: -laws.pot}))[:1]
                else:
                    due = list(with_a_moon(before, bonuses, shooter))
                lawful = [
                    each for each in due if each.points == written and each.shooter == shooter
                ]
                points_due = due[-1 if sun else 0].points
                yield from lawful or [
                    Outcome(written, before.carry, (), shooter, sun, by_the_rules=points_due)
                ]


def _guessed(before: Standing, points: tuple[int, ...]) -> Outcome:
    """Numbers that fit no deal count as they stand, but the clear bonus must still go on."""
    laws = before.rules.laws
    lowest = deck_points(laws) - laws.pot
    penalised = {side for side, number in enumerate(points) if number > 0}
    if laws.clear_bonus and not (lowest or laws.no_trick_bonus):
        # Here a number below nought can only be a share of the clear bonus.
        outcome = next(without_a_moon(before, [max(n, 0) for n in points], penalised))
        shares = (n != due for n, due in zip(points, outcome.points, strict=False) if n < 0)
        return replace(outcome, rescored=any(shares))
    if 0 in points and min(points) >= lowest:
        return next(without_a_moon(before, points, _penalised_sides(laws, points)[0]))
    outcome = next(without_a_moon(before, points, penalised))
    return replace(outcome, points=for_each_seat(laws, points))


def _sides(laws: Laws, seats: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat < laws.sides)


def _less(points: tuple[int, ...], by_place: Mapping[int, int]) -> tuple[int, ...]:
    return tuple(number - by_place.get(place, 0) for place, number in enumerate(points))


def _are_bonuses(laws: Laws, worths: tuple[int, ...]) -> bool:
    """Could these be the bonus cards alone, shared out among the piles?"""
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
