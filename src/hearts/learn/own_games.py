"""The games that statistics count: one person's share of the tables' accounts."""

from collections.abc import Mapping, Sequence
from functools import cache

from hearts.core.rule_text import read_code
from hearts.learn.shared_deals import each_deal_once
from hearts.learn.statistics import PlayedDeal, PlayedGame, opponents, opposition
from hearts.table.account import GameAccount
from hearts.table.state import own_seat


def own_games(
    accounts: Mapping[str, GameAccount],
    identities: Sequence[str],
    costs: Mapping[tuple[str, int, int], float],
) -> list[PlayedGame]:
    """Tables that began from a known position are left out, and so are deals in others' hands.

    `costs` holds those of the person's reviews, by table, deal and seat.
    """
    games, rules_of = [], cache(read_code)
    for id, account in accounts.items():
        seats = {
            seating: seat
            for seating in {deal.seating for deal in account.deals}
            if (seat := own_seat(seating.people, identities)) is not None
        }
        if account.parent or not seats:
            continue
        deals = []
        for deal in account.deals:
            if (seat := seats.get(deal.seating)) is not None:
                cost = costs.get((id, deal.number, seat)) if deal.is_own_play(seat) else None
                deals.append(PlayedDeal(deal, seat, cost))
        played_through = len(deals) == len(account.deals) and len(set(seats.values())) == 1
        preset, rules = rules_of(account.code)
        others = (
            [each.levels[other] for other in opponents(rules, seat)] for each, seat in seats.items()
        )
        games.append(
            PlayedGame(
                id,
                preset,
                rules,
                against=opposition(others),
                had_help=any(each.help[seat] for each, seat in seats.items()),
                rank=account.ranks[deals[0].seat] if account.ranks and played_through else None,
                deals=deals,
            )
        )
    return each_deal_once(games)
