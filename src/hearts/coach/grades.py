"""What a decision cost, judged from the seat's view alone."""

from collections.abc import Callable, Iterable

from hearts.bots.base import require_move
from hearts.bots.knowledge import Knowledge
from hearts.coach.hints import cards_to_play, coachs_move, explained, first_trials, play_alike
from hearts.coach.reasons import reason_for
from hearts.coach.trials import Trials, scaled_to_the_hand
from hearts.coach.verdicts import Move, Review, Verdict, choices, grade_of
from hearts.core import checks, laws
from hearts.core.cards import CardLike, read_cards
from hearts.core.deal import Deal
from hearts.core.errors import IllegalMove
from hearts.core.view import View
from hearts.locales import Message

# The budget for each of the two moves compared, in cards played in rollouts.
BUDGET = 16_000
MOST_WORLDS = 1280
# A gap of fewer standard errors than this is noise. Stopping early takes a wider one.
_CLEAR = 2.0
_PLAIN = 4.0


def review(deal: Deal, seat: int, *, progress: Callable[[Verdict], object] | None = None) -> Review:
    """Grade one seat's moves so far. `progress` is given each verdict as it is reached."""
    seat = checks.whole_number("seat", seat, 0, deal.rules.players - 1)
    verdicts = []
    for position, move in choices(deal, seat):
        verdicts.append(judge(position.view(seat), move))
        if progress:
            progress(verdicts[-1])
    return Review(deal, seat, tuple(verdicts))


def judge(view: View, cards: Iterable[CardLike]) -> Verdict:
    """The verdict on a legal pass, or on a card given as a list of one."""
    return verdict_on(view, _legal_move(view, cards), first_trials(view))


def verdict_on(view: View, played: Move, trials: Trials) -> Verdict:
    trick = None if view.phase == "pass" else len(view.tricks)
    is_settled = laws.score_is_settled(view.rules.laws, Knowledge(view).taken)
    best = played if is_settled else coachs_move(view)
    if play_alike(view, played, best):
        return Verdict(trick, played, played, 0.0, "good", explained(view, played, trials))

    # The two meet in worlds that had no part in the choice, so its luck is not counted as skill.
    gap = clear_gap(view, trials, best, played)
    cost = round(gap, 2)
    if cost > 0:
        why = reason_for(view, best, (played,), trials, cost=cost)
        return Verdict(trick, played, best, cost, grade_of(cost, view.rules), why)
    if cost < 0 and view.phase == "pass":
        # Set against a pass that the player never sees, only part of it would be explained.
        why = explained(view, played, trials)
    elif cost < 0:
        why = reason_for(view, played, (best,), trials, cost=-cost)
    elif view.phase == "pass":
        why = Message("why.close-pass", cards=best)
    else:
        why = Message("why.close", card=played[0], other=best[0])
    return Verdict(trick, played, played, 0.0, "good", why)


def clear_gap(view: View, trials: Trials, move: Move, other: Move) -> float:
    """The points that `move` saves over `other`, or 0 if that is within the noise."""
    most = min(MOST_WORLDS, scaled_to_the_hand(BUDGET, view) // cards_to_play(view))
    while True:
        gap, error = trials.gap(move, other)
        could_matter = grade_of(gap + _CLEAR * error, view.rules) != "good"
        if trials.worlds >= most or not could_matter or gap > _PLAIN * error:
            return gap if abs(gap) > _CLEAR * error else 0.0
        trials.add(max(2, min(trials.worlds, most - trials.worlds)))


def _legal_move(view: View, cards: Iterable[CardLike]) -> Move:
    require_move(view, "pass" if view.phase == "pass" else "play")
    move = tuple(sorted(read_cards("cards", cards)))
    count = view.rules.pass_count if view.phase == "pass" else 1
    if not len(move) == len(set(move) & set(view.legal)) == count:
        raise IllegalMove("not-legal", Message("review.not-legal", count=count, legal=view.legal))
    return move
