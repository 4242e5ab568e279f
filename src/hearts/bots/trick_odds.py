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
    scores: float
    """The chance of taking the trick with a penalty card in it."""


def trick_odds(know: Knowledge, card: int) -> TrickOdds:
    """Returns the odds of the seat that plays this card."""
    if not know.beating >> card & 1:
        return TrickOdds(0.0, 0.0, 0.0)
    return _odds_of_holding(know, card, card, know.seat)


def odds_by_taker(know: Knowledge, card: int) -> dict[int, TrickOdds]:
    """Returns the odds of every seat that may take the trick once this card is played."""
    best, winner = card, know.seat
    if not know.beating >> card & 1:
        best, winner = know.winning_card, know.view.trick.winner or 0
    odds = {winner: _odds_of_holding(know, card, best, winner)}
    # The rest of the chance goes to the later seats, as each is likely to be forced over.
    lower, higher = know.unseen & below(best), know.unseen & above(best)
    forced = {
        seat: none_held(know, lower, (seat,)) * (1 - none_held(know, higher, (seat,)))
        for seat in know.yet_to_play
    }
    trick = know.trick | 1 << card
    points, scores = laws.points_of(know.laws, trick), bool(trick & know.laws.penalty_cards)
    for seat in filter(forced.get, forced):
        wins = (1 - odds[winner].wins) * forced[seat] / sum(forced.values())
        odds[seat] = TrickOdds(wins, wins * points, wins * scores)
    return odds


def _odds_of_holding(know: Knowledge, card: int, best: int, winner: int) -> TrickOdds:
    """Returns the odds of `winner`, whose `best` is winning the trick once `card` is played."""
    trick = know.trick | 1 << card
    on_table = laws.points_of(know.laws, trick)
    later = know.yet_to_play
    lower, higher = know.unseen & below(best), know.unseen & above(best)
    # Everyone wants a trick with a bonus in it, so whoever can beat the card will.
    higher_elsewhere = none_held(know, higher, later) if on_table < 0 else None

    may_fall = know.unseen & know.laws.penalty_cards
    off_suit = may_fall & ~suit_mask(best)
    if not know.view.tricks:
        off_suit &= ~know.laws.first_trick_ban
    discards, ducks = [], []
    for seat in later:
        # A partner adds no points that it can keep back.
        is_kind = laws.are_partners(know.laws, seat, winner)
        discards.append(_worst_held(know, seat, 0 if is_kind else off_suit))
        under = _worst_held(know, seat, may_fall & lower & ~(know.heavy if is_kind else 0))
        can = 1 - none_held(know, lower, (seat,)) or 1
        ducks.append((under[0] / can, under[1] / can))

    # A group is a set of the later seats, with a bit for each. These are the seats that can duck.
    can_duck = _exactly(_all_within(know, lower))
    nobody_forced_over = _all_within(know, higher)
    wins = points = scores = 0.0
    for group, chance in enumerate(can_duck):
        chance *= nobody_forced_over[group] if higher_elsewhere is None else higher_elsewhere
        if chance > 1e-9:
            added, spotless = 0.0, float(not trick & know.laws.penalty_cards)
            for place in range(len(later)):
                worth, falls = ducks[place] if group >> place & 1 else discards[place]
                added += worth
                spotless *= 1 - falls
            wins += chance
            points += chance * (on_table + added)
            scores += chance * (1 - spotless)
    return TrickOdds(wins, points, scores)


def none_held(know: Knowledge, cards: int, seats: tuple[int, ...]) -> float:
    """Returns the chance that these seats hold none of these unseen cards."""
    chance = 1.0
    for card in each(cards):
        shares = know.chances[card]
        chance *= max(0.0, 1 - sum(shares[seat] for seat in seats))
    return chance


def _worst_held(know: Knowledge, seat: int, cards: int) -> tuple[float, float]:
    """Returns the expected points of the seat's costliest of these cards, and its chance of one."""
    worth = know.laws.points
    expected, none_yet = 0.0, 1.0
    for card in sorted(each(cards & know.may_hold[seat]), key=worth.__getitem__, reverse=True):
        held = know.chances[card][seat]
        expected += none_yet * held * worth[card]
        none_yet *= 1 - held
    return expected, 1 - none_yet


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
