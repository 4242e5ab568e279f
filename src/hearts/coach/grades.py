"""Grades a decision by what it cost in the game, judged from the seat's view alone."""

from collections.abc import Callable, Iterable

from hearts.bots.base import require_move
from hearts.coach.hints import explain
from hearts.coach.ranking import Ranking
from hearts.coach.reasons import reason_for
from hearts.coach.verdicts import Move, Review, Verdict, choices, grade_of, when
from hearts.core import checks
from hearts.core.cards import CardLike, read_cards
from hearts.core.deal import Deal
from hearts.core.errors import IllegalMove
from hearts.core.view import View
from hearts.locales import Message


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
    played = legal_move(view, cards)
    return verdict_on(Ranking(view), played)


def verdict_on(ranking: Ranking, played: Move) -> Verdict:
    view, best, rollouts = ranking.view, ranking.best, ranking.rollouts
    trick, pass_number = when(view)
    if ranking.stand_in(played) == best:
        why = explain(view, played, ranking)
        return Verdict(trick, played, played, 0.0, "good", why, pass_number)

    loss = ranking.loss(played)
    cost = loss.points if loss.is_clear else 0.0
    if cost > 0:
        why = reason_for(view, best, (played,), rollouts, cost=cost)
        return Verdict(trick, played, best, cost, grade_of(cost, view.rules), why, pass_number)
    if cost < 0:
        # Only a pass that the coach did not think of can be clearly better than its own.
        why = explain(view, played, ranking)
    elif view.phase == "pass":
        why = Message("why.close-pass", cards=best)
    else:
        why = Message("why.close", card=played[0], other=best[0])
    return Verdict(trick, played, played, 0.0, "good", why, pass_number)


def legal_move(view: View, cards: Iterable[CardLike]) -> Move:
    require_move(view, "pass" if view.phase == "pass" else "play")
    move = tuple(sorted(read_cards("cards", cards)))
    if not view.allows(move):
        words = Message("review.not-legal", count=view.cards_due, legal=view.legal)
        raise IllegalMove("not-legal", words)
    return move
