"""What follows a trick: the widow, a moon to choose, and the end of the deal and of the game."""

from hearts.core.cards import texts
from hearts.core.deal import Deal
from hearts.core.view import MOON_WAYS
from hearts.table.events import (
    UNNUMBERED,
    DealOver,
    Event,
    GameOver,
    LoggedWidow,
    MoonOutcome,
    MoonToChoose,
    WidowSight,
)


def widow_events(deal: Deal, *, was_taken: bool) -> list[Event]:
    """Which events there are never depends on the hidden cards, since everyone can count them."""
    taker = deal.widow_taker
    was_hidden = deal.rules.laws.widow_shown < len(deal.widow)
    if taker is None or (was_taken and (deal.phase == "play" or not was_hidden)):
        return []
    event: LoggedWidow = {
        "seq": UNNUMBERED,
        "type": "widow-shown" if was_taken else "widow-taken",
        "seat": taker,
        **_widow_sight(deal, taker, taker),
        "others_see": _widow_sight(deal, taker, None),
    }
    return [event]


def moon_outcomes(deal: Deal) -> list[MoonOutcome]:
    """Returns what each way would score, while the shooter is to choose."""
    if deal.phase != "choose":
        return []
    view, outcomes = deal.view(deal.to_move[0]), []
    for way in MOON_WAYS:
        result = view.moon_result(way)
        points, after = list(result.points), result.after
        totals, winners = list(after.totals), list(after.winners)
        outcomes.append(MoonOutcome(moon=way, points=points, totals=totals, winners=winners))
    return outcomes


def endings(deal: Deal) -> list[Event]:
    if deal.phase == "choose":
        assert deal.turn is not None
        ways = moon_outcomes(deal)
        return [MoonToChoose(seq=UNNUMBERED, type="moon-to-choose", seat=deal.turn, outcomes=ways)]
    if (ended := deal.result) is None:
        return []
    rules, standing = deal.rules, ended.after
    totals, ranks = list(standing.totals), list(standing.ranks)
    result: DealOver = {
        "seq": UNNUMBERED,
        "type": "deal-over",
        "deal": deal.number,
        **ended.to_dict(),
        "ranks": ranks,
        "totals_before": list(deal.totals),
        "piles": [texts(filter(rules.points_of, deal.taken(n))) for n in range(rules.players)],
        "widow": texts(deal.widow),
        "widow_taker": deal.widow_taker,
        "carry_before": deal.carry,
        "clear_share": ended.clear_share,
        "moon": deal.moon_choice,
        "end_has_come": standing.end_has_come,
    }
    if not standing.over:
        return [result]
    winners = list(standing.winners)
    ending = GameOver(seq=UNNUMBERED, type="game-over", totals=totals, ranks=ranks, winners=winners)
    return [result, ending]


def _widow_sight(deal: Deal, taker: int, seat: int | None) -> WidowSight:
    seen = deal.widow_seen_by(seat)
    return {
        "cards": texts(seen),
        "hidden": len(deal.widow) - len(seen),
        "pile_points": deal.points_seen_by(seat)[taker],
    }
