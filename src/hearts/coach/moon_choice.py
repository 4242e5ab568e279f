"""Advice on how to score a moon. Both ways gain the same points, so the game decides it."""

from dataclasses import dataclass

from hearts.bots.moon_choice import chance_after, winning_moon
from hearts.core import laws
from hearts.core.standing import Standing
from hearts.core.view import MOON_WAYS, MoonWay, View
from hearts.locales import Message

# Two chances of winning that are nearer than this are alike.
_NOTICEABLE = 0.01


@dataclass(frozen=True, slots=True)
class MoonVerdict:
    chosen: MoonWay
    best: MoonWay
    why: Message


def is_choosing(view: View) -> bool:
    return view.phase == "choose" and view.turn == view.seat


def best_way(view: View) -> tuple[MoonWay, Message]:
    """Returns the way that the shooter should choose, and the reason for it."""
    best = winning_moon(view)
    reason = _reason_for(view, best)
    if reason == "alike":
        return best, Message("why.moon-alike")
    return best, Message(f"why.moon-{reason}", way=Message(f"why.way-{best}"))


def verdict_on_moon(view: View, chosen: MoonWay) -> MoonVerdict:
    best, why = best_way(view)
    return MoonVerdict(chosen, chosen if why.key == "why.moon-alike" else best, why)


def _reason_for(view: View, best: MoonWay) -> str:
    (other,) = (way for way in MOON_WAYS if way != best)
    after, otherwise = view.moon_result(best).after, view.moon_result(other).after
    lead, other_lead = _lead(after, view.seat), _lead(otherwise, view.seat)
    if view.seat in after.winners and view.seat not in otherwise.winners:
        return "wins"
    if otherwise.over and view.seat not in otherwise.winners and not after.over:
        return "saves"
    if lead != other_lead:
        return "reprieve" if lead > other_lead else "chance"
    if chance_after(view, best) - chance_after(view, other) < _NOTICEABLE:
        return "alike"
    if not view.rules.deals and lead > 0 and best == "others":
        return "ahead"
    return "behind" if not view.rules.deals and lead < 0 and best == "shooter" else "chance"


def _lead(standing: Standing, seat: int) -> int:
    """Returns the points by which the seat is ahead of its best rival."""
    rules, totals = standing.rules.laws, standing.totals
    rivals = (other for other in range(rules.players) if not laws.are_partners(rules, seat, other))
    return min(totals[other] for other in rivals) - totals[seat]
