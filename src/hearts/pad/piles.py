"""Every deal that an entry of cards could stand for."""

from itertools import accumulate

from hearts.core.cards import mask_of
from hearts.core.laws import NOBODY, moon_shooter, points_of
from hearts.core.standing import Standing
from hearts.pad.entries import Moon, Taken
from hearts.pad.form import form_for
from hearts.pad.outcomes import Outcome, with_a_moon, without_a_moon
from hearts.pad.sides import hides_who_took, side_sums


def outcomes_of_piles(before: Standing, entry: Taken | Moon) -> list[Outcome]:
    """The plainest comes first. Hearts that do not add up have just that one."""
    rules, laws = before.rules, before.rules.laws
    count = len(entry.hearts) if isinstance(entry, Taken) else laws.players
    piles = [0] * laws.players
    for card, seat in entry.cards.items():
        piles[seat % count] |= card.bit
    if isinstance(entry, Moon):
        piles[entry.shooter] |= laws.penalty_cards
    hearts = [*(entry.hearts if isinstance(entry, Taken) else ()), *[0] * laws.players]
    counted = form_for(rules).counted
    heart = rules.points_of(counted[0]) if counted else 0
    worths = [points_of(laws, pile) + heart * hearts[seat] for seat, pile in enumerate(piles)]
    penalised = {
        seat % laws.sides
        for seat, pile in enumerate(piles)
        if pile & laws.penalty_cards or hearts[seat]
    }
    plain = list(without_a_moon(before, side_sums(laws, worths), penalised))
    if isinstance(entry, Taken):
        if sum(entry.hearts) != len(counted):
            return plain[:1]
        for seat, end in enumerate(accumulate(entry.hearts)):
            piles[seat] |= mask_of(counted[end - hearts[seat] : end])
    shooter = moon_shooter(laws, piles)
    if shooter == NOBODY:
        return plain
    bonuses = [points_of(laws, pile & laws.bonus_cards) for pile in piles]
    moons = list(with_a_moon(before, bonuses, shooter))
    return plain + moons if hides_who_took(laws, count) else moons
