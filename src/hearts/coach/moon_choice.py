"""Advice on how to score a moon. Both ways gain the same points, so the game decides it."""

from dataclasses import dataclass

from hearts.core import laws
from hearts.core.standing import Standing
from hearts.core.view import MOON_WAYS, MoonWay, View
from hearts.locales import Message

_LOST, _OPEN, _WON = -1, 0, 1


@dataclass(frozen=True, slots=True)
class MoonVerdict:
    chosen: MoonWay
    best: MoonWay
    why: Message


def best_way(view: View) -> tuple[MoonWay, Message]:
    """Returns the way that the shooter should choose, and the reason for it."""
    after = {way: view.moon_result(way).after for way in MOON_WAYS}
    fates = {way: _fate(after[way], view.seat) for way in MOON_WAYS}
    leads = {way: _lead(after[way], view.seat) for way in MOON_WAYS}
    best: MoonWay
    if fates["shooter"] != fates["others"]:
        best = max(MOON_WAYS, key=fates.__getitem__)
        key = "wins" if fates[best] == _WON else "saves"
    elif leads["shooter"] != leads["others"]:
        best, key = max(MOON_WAYS, key=leads.__getitem__), "reprieve"
    elif view.rules.deals or after["shooter"].end_has_come or not leads["shooter"]:
        return view.best_moon, Message("why.moon-alike")
    elif leads["others"] > 0:
        best, key = "others", "ahead"
    else:
        best, key = "shooter", "behind"
    return best, Message(f"why.moon-{key}", way=Message(f"why.way-{best}"))


def verdict_on_moon(view: View, chosen: MoonWay) -> MoonVerdict:
    best, why = best_way(view)
    return MoonVerdict(chosen, chosen if why.key == "why.moon-alike" else best, why)


def _fate(standing: Standing, seat: int) -> int:
    if not standing.over:
        return _OPEN
    return _WON if seat in standing.winners else _LOST


def _lead(standing: Standing, seat: int) -> int:
    """Returns the points by which the seat is ahead of its best rival."""
    rules, totals = standing.rules.laws, standing.totals
    rivals = (other for other in range(rules.players) if not laws.are_partners(rules, seat, other))
    return min(totals[other] for other in rivals) - totals[seat]
