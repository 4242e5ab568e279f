"""Grades a decision by the points that it cost, judged from the seat's view alone."""

from collections.abc import Callable, Iterable

from hearts.bots.base import require_move
from hearts.coach import budget
from hearts.coach.hints import best_move, equivalent_moves, explain, first_rollouts
from hearts.coach.reasons import reason_for
from hearts.coach.rollouts import Rollouts
from hearts.coach.verdicts import Move, Review, Verdict, choices, grade_of, when
from hearts.core import checks, laws
from hearts.core.cards import CardLike, read_cards
from hearts.core.deal import Deal
from hearts.core.errors import IllegalMove
from hearts.core.view import View
from hearts.locales import Message

# A gap of fewer standard errors than this is noise. Stopping early takes a wider one.
_SIGNIFICANT = 2.0
_STOP_EARLY = 4.0


def review(deal: Deal, seat: int, *, progress: Callable[[Verdict], object] | None = None) -> Review:
    """Grades one seat's moves so far. `progress` is called with each verdict as it is reached."""
    seat = checks.whole_number("seat", seat, 0, deal.rules.players - 1)
    verdicts = []
    for position, move in choices(deal, seat):
        verdicts.append(judge(position.view(seat), move))
        if progress:
            progress(verdicts[-1])
    return Review(deal, seat, tuple(verdicts))


def judge(view: View, cards: Iterable[CardLike]) -> Verdict:
    """Returns the verdict on a legal pass, or on a legal card given as a list of one."""
    return verdict_on(view, _legal_move(view, cards), first_rollouts(view))


def verdict_on(view: View, played: Move, rollouts: Rollouts) -> Verdict:
    trick, pass_number = when(view)
    is_settled = laws.score_is_settled(view.rules.laws, view.piles)
    best = played if is_settled else best_move(view)
    if best in equivalent_moves(view, played):
        return Verdict(
            trick, played, played, 0.0, "good", explain(view, played, rollouts), pass_number
        )

    # The comparison uses new worlds, since those that chose `best` are biased in its favour.
    gap = significant_gap(view, rollouts, best, played)
    cost = round(gap, 2)
    if cost > 0:
        why = reason_for(view, best, (played,), rollouts, cost=cost)
        return Verdict(trick, played, best, cost, grade_of(cost, view.rules), why, pass_number)
    if cost < 0 and view.phase == "pass":
        # A comparison with the coach's pass, which is never shown, would explain only part of it.
        why = explain(view, played, rollouts)
    elif cost < 0:
        why = reason_for(view, played, (best,), rollouts, cost=-cost)
    elif view.phase == "pass":
        why = Message("why.close-pass", cards=best)
    else:
        why = Message("why.close", card=played[0], other=best[0])
    return Verdict(trick, played, played, 0.0, "good", why, pass_number)


def significant_gap(view: View, rollouts: Rollouts, move: Move, other: Move) -> float:
    """Returns the points that `move` saves over `other`, or 0 if that is within the noise."""
    most = budget.worlds_for_a_grade(view)
    while True:
        gap, error = rollouts.gap(move, other)
        could_matter = grade_of(gap + _SIGNIFICANT * error, view.rules) != "good"
        if rollouts.worlds >= most or not could_matter or gap > _STOP_EARLY * error:
            return gap if abs(gap) > _SIGNIFICANT * error else 0.0
        rollouts.add(max(2, min(rollouts.worlds, most - rollouts.worlds)))


def _legal_move(view: View, cards: Iterable[CardLike]) -> Move:
    require_move(view, "pass" if view.phase == "pass" else "play")
    move = tuple(sorted(read_cards("cards", cards)))
    if not view.allows(move):
        words = Message("review.not-legal", count=view.cards_due, legal=view.legal)
        raise IllegalMove("not-legal", words)
    return move
