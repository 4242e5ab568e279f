"""Finds out whether one card is clearly best, in ever larger searches."""

from collections.abc import Callable
from math import sqrt
from typing import TypedDict

from hearts.coach import budget
from hearts.coach.ranking import SEED, Ranking, equivalent_moves, likely_cards
from hearts.coach.reasons import reason_for
from hearts.coach.rollouts import Rollouts
from hearts.coach.themes import theme_of
from hearts.core.cards import Card
from hearts.learn.bank.position import Position, letters
from hearts.locales import Message
from hearts.locales.phrase import Phrase
from mining.motifs import PLENTIFUL, motif_of

LEAST_GAP = 1.0
"""The answer must beat every other card by this many points, and two standard errors more."""
FACTOR = 10
"""The confirming search has this many times the worlds that the coach draws for the position."""

# Each search has worlds of its own. The coach's seeds are 1 and 2.
_GLANCE_SEED, _CONFIRMING_SEED = 1_000, 2_000
_GLANCES = ((8, 0.6), (16, 1.5))
_PROMISING = 1.6
# The coach stops after its first look where every gap is about this many standard errors.
_PLAIN = 4.5
_PASSES_THAT_THE_COACH_WEIGHS = 8


class Wrong(TypedDict):
    cards: str
    """Cards that are equivalent, with the one that was played out first."""
    cost: float
    error: float
    """The standard error of `cost`."""
    points: float
    """What it costs in this deal's points alone."""
    worse_in: float
    """The share of the worlds in which it does worse than the answer."""
    now: float
    """How many more points the solver takes in this very trick."""
    why: Phrase


class Weighed(TypedDict):
    right: str
    worlds: int
    wrong: list[Wrong]
    """The most tempting comes first."""


def distinct_choices(position: Position) -> dict[Card, tuple[Card, ...]]:
    """Maps each card that is to be played out to those that it stands for, likeliest first."""
    view = position.view
    if view.phase == "play":
        alike = {move[0]: equivalent_moves(view, move) for move in likely_cards(view)}
        return {card: (card, *(c for (c,) in all if c != card)) for card, all in alike.items()}
    runs: list[list[Card]] = []
    for card in sorted(position.choices, key=lambda card: (card.suit, -card.rank)):
        if runs and _touch(position, card, runs[-1][-1]):
            runs[-1].append(card)
        else:
            runs.append([card])
    return {run[0]: tuple(run) for run in sorted(runs, key=lambda run: -run[0].rank)}


def _touch(position: Position, low: Card, high: Card) -> bool:
    points = position.view.rules.points_of
    return low.suit == high.suit and high.rank - low.rank == 1 and points(low) == points(high)


def weigh(position: Position, is_wanted: Callable[[Message], bool]) -> Weighed | None:
    """Gives up as soon as no card stands out, or its reason is not one that `is_wanted`."""
    choices = distinct_choices(position)
    glance = Rollouts(position.view, worlds=_GLANCES[0][0], seed=_GLANCE_SEED)
    for more, (worlds, least) in enumerate(_GLANCES):
        if more:
            glance.add(worlds)
        best, gap = _best(position, list(choices), glance)
        if gap < least:
            return None
    rivals = [card for card in choices if card != best]
    why = _reason(position, best, rivals[0], glance)
    first_look = budget.worlds_for(position.view, len(choices))[0]
    must_be_plain = motif_of(why) in PLENTIFUL
    errors = (gap / max(error, 1e-9) for gap, error in _gaps(position, best, rivals, glance))
    looks_plain = min(errors) * sqrt(first_look / glance.worlds) > _PLAIN
    if not is_wanted(why) or (must_be_plain and not looks_plain):
        return None
    coach = _coachs_search(position, best, rivals)
    if coach is None or (must_be_plain and coach.worlds > first_look):
        return None
    why = _reason(position, best, rivals[0], coach)
    own, *others = (coach.of(position.move(card)).points_saved.mean() for card in (best, *rivals))
    if not (is_wanted(why) and is_fair(why, own - max(others))):
        return None
    afresh = Rollouts(position.view, worlds=FACTOR * coach.worlds, seed=_CONFIRMING_SEED)
    afresh.play_out(map(position.move, choices))
    if any(gap - 2 * error < LEAST_GAP for gap, error in _gaps(position, best, rivals, afresh)):
        return None
    return {
        "right": letters(choices[best]),
        "worlds": afresh.worlds,
        "wrong": [_wrong(position, best, choices[rival], afresh) for rival in rivals],
    }


def is_fair(why: Message, points: float) -> bool:
    """An answer that gains few `points` in the deal itself needs a reason about the totals."""
    return points >= LEAST_GAP or theme_of(why) == "standings"


def _gaps(
    position: Position, best: Card, rivals: list[Card], rollouts: Rollouts
) -> list[tuple[float, float]]:
    return [rollouts.gap(position.move(best), position.move(rival)) for rival in rivals]


def _best(position: Position, cards: list[Card], rollouts: Rollouts) -> tuple[Card, float]:
    """Returns the best card, and its lead over the next."""
    rollouts.play_out(map(position.move, cards))
    worth = {card: float(rollouts.of(position.move(card)).worth.mean()) for card in cards}
    best, second, *_ = sorted(cards, key=lambda card: -worth[card])
    return best, worth[best] - worth[second]


def _coachs_search(position: Position, best: Card, rivals: list[Card]) -> Rollouts | None:
    """Returns the coach's rollouts, if it finds the same card clearly best."""
    view = position.view
    if position.given:  # The coach weighs only whole passes. This search has as many worlds.
        worlds = max(budget.worlds_for(view, _PASSES_THAT_THE_COACH_WEIGHS))
        rollouts = Rollouts(view, worlds=worlds, seed=SEED)
        found, gap = _best(position, [best, *rivals], rollouts)
        return rollouts if found == best and gap >= _PROMISING else None
    ranking = Ranking(view)
    losses = (ranking.loss((rival,)) for rival in rivals)
    is_clear = all(loss.is_clear and loss.points >= _PROMISING for loss in losses)
    return ranking.rollouts if is_clear and ranking.best == (best,) else None


def _reason(position: Position, best: Card, rival: Card, rollouts: Rollouts) -> Message:
    move, other = position.move(best), position.move(rival)
    cost = max(LEAST_GAP, round(rollouts.gap(move, other)[0], 2))
    return reason_for(position.view, move, (other,), rollouts, cost=cost)


def _wrong(position: Position, best: Card, cards: tuple[Card, ...], rollouts: Rollouts) -> Wrong:
    moves = position.move(best), position.move(cards[0])
    (cost, error), (own, other) = rollouts.gap(*moves), map(rollouts.of, moves)
    values = position.view.rules.laws.points
    now = sum(
        points * ((other.won >> card & 1).mean() - (own.won >> card & 1).mean())
        for card, points in enumerate(values)
        if points
    )
    return {
        "cards": letters(cards),
        "cost": round(cost, 2),
        "error": round(error, 2),
        "points": round(float((own.points_saved - other.points_saved).mean()), 2),
        "worse_in": round(float((own.worth > other.worth).mean()), 3),
        "now": round(float(now), 2),
        "why": _reason(position, best, cards[0], rollouts).to_json(),
    }
