"""The games that statistics count: one person's share of the tables' accounts."""

from collections.abc import Mapping, Sequence
from functools import cache

from hearts.coach.statistics import PlayedDeal, PlayedGame, opposition
from hearts.core.rule_text import read_code
from hearts.table.account import DealAccount, GameAccount
from hearts.table.history import own_seat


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
        own = [
            (deal, seat)
            for deal in account.deals
            if (seat := own_seat(deal.people, identities)) is not None
        ]
        if account.parent or not own:
            continue
        seats = {seat for _, seat in own}
        played_through = len(own) == len(account.deals) and len(seats) == 1
        games.append(
            PlayedGame(
                id,
                *rules_of(account.code),
                against=_against(own),
                had_help=any(deal.help[seat] for deal, seat in own),
                rank=account.ranks[min(seats)] if account.ranks and played_through else None,
                deals=[_played(d, seat, costs.get((id, d.number, seat))) for d, seat in own],
            )
        )
    return games


def _against(own: Sequence[tuple[DealAccount, int]]) -> str:
    lineups = {(*deal.levels[:seat], *deal.levels[seat + 1 :]) for deal, seat in own}
    return opposition(lineups)


def _played(deal: DealAccount, seat: int, cost: float | None) -> PlayedDeal:
    all_own = "bot" not in deal.help[seat]
    return PlayedDeal(
        deal.number,
        seat,
        deal.ended,
        deal.points,
        deal.penalties,
        deal.queen,
        deal.shooter,
        all_own,
        cost if all_own else None,
    )
