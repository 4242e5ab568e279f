"""Estimates what a card takes in this trick, if the others duck and discard when they can."""

from typing import NamedTuple

from hearts.bots.knowledge import Knowledge, each, suit_mask
from hearts.core import laws
from hearts.core.laws import above, below


class TrickOdds(NamedTuple):
    wins: float
    """The chance of taking the trick."""
    points: float
    """The expected points, which are 0 whenever the trick is lost."""


def trick_odds(know: Knowledge, card: int) -> TrickOdds:
    if not know.beating >> card & 1:
        return TrickOdds(0.0, 0.0)
    on_table = laws.points_of(know.laws, know.trick | 1 << card)
    later = know.yet_to_play
    lower, higher = know.unseen & below(card), know.unseen & above(card)
    # Everyone wants a trick with a bonus in it, so whoever can beat the card will.
    higher_elsewhere = none_held(know, higher, later) if on_table < 0 else None

    may_fall = know.unseen & know.laws.penalty_cards
    off_suit = may_fall & ~suit_mask(card)
    if not know.view.tricks:
        off_suit &= ~know.laws.first_trick_ban
    discards = [_worst_held(know, seat, off_suit) for seat in later]
    ducks = [
        _worst_held(know, seat, may_fall & lower) / (1 - none_held(know, lower, (seat,)) or 1)
        for seat in later
    ]

    # A group is a set of the later seats, with a bit for each. These are the seats that can duck.
    can_duck = _exactly(_all_within(know, lower))
    nobody_forced_over = _all_within(know, higher)
    wins = points = 0.0
    for group, chance in enumerate(can_duck):
        chance *= nobody_forced_over[group] if higher_elsewhere is None else higher_elsewhere
        if chance > 1e-9:
            added = sum(
                ducks[place] if group >> place & 1 else discards[place]
                for place in range(len(later))
            )
            wins += chance
            points += chance * (on_table + added)
    return TrickOdds(wins, points)


def none_held(know: Knowledge, cards: int, seats: tuple[int, ...]) -> float:
    """Returns the chance that these seats hold none of these unseen cards."""
    chance = 1.0
    for card in each(cards):
        shares = know.chances[card]
        chance *= max(0.0, 1 - sum(shares[seat] for seat in seats))
    return chance


def _worst_held(know: Knowledge, seat: int, cards: int) -> float:
    """Returns the expected points of the costliest of these cards that the seat holds."""
    worth = know.laws.points
    expected, none_yet = 0.0, 1.0
    for card in sorted(each(cards & know.may_hold[seat]), key=worth.__getitem__, reverse=True):
        held = know.chances[card][seat]
        expected += none_yet * held * worth[card]
        none_yet *= 1 - held
    return expected


def _all_within(know: Knowledge, cards: int) -> list[float]:
    """Returns for each group the chance that no later seat outside it holds any of the cards."""
    chances = [1.0] * (1 << len(know.yet_to_play))
    for card in each(cards):
        shares = know.chances[card]
        within = [1 - sum(shares[seat] for seat in know.yet_to_play)]
        for seat in know.yet_to_play:
            within += [chance + shares[seat] for chance in within]
        chances = [a * b for a, b in zip(chances, within, strict=True)]
    return chances


def _exactly(within: list[float]) -> list[float]:
    """Finds by inclusion and exclusion the chance that exactly the group's seats hold a card."""
    chances = within[:]
    bit = 1
    while bit < len(chances):
        for group in range(len(chances)):
            if group & bit:
                chances[group] -= chances[group ^ bit]
        bit *= 2
    return chances
