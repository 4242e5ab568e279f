"""The daily deal: the cards that a date gives, `master`'s play of them, and streaks."""

import re
from collections.abc import Collection
from contextlib import suppress
from copy import copy
from datetime import date
from itertools import groupby

from hearts.bots import make_bot
from hearts.bots.base import move_of
from hearts.core.deal import Deal
from hearts.core.errors import refusal, shown
from hearts.core.record import written_deal
from hearts.core.rules import Rules
from hearts.core.shuffle import shuffled
from hearts.learn.challenge import Challenge
from hearts.table.state import Table

PRESET, SEAT = "black-lady", 0
RULES = Rules.preset(PRESET, deals=1)
RIVAL, OPPONENT = "master", "hard"
"""`hard` draws no random numbers, so the same moves meet the same answers everywhere."""
LEVELS = tuple(RIVAL if seat == SEAT else OPPONENT for seat in range(RULES.players))

_HOUR = 3600
_EPOCH = date(1970, 1, 1)


def read_day(name: str, text: object) -> date:
    if isinstance(text, str) and re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise refusal("daily.bad-date", name=name, value=shown(text))


def begins(day: date) -> float:
    """Returns when a day begins in the first time zone, UTC+14, in seconds since 1970."""
    return (24 * (day - _EPOCH).days - 14) * _HOUR


def ends(day: date) -> float:
    """Returns when a day ends in the last time zone, UTC-12."""
    return (24 * (day - _EPOCH).days + 24 + 12) * _HOUR


def deal_of(day: date) -> Deal:
    """Returns the day's deal before its first move. No release may deal a date differently."""
    return Deal(RULES, shuffled(RULES, seed=_seed(day)).hands)


def challenge_of(day: date) -> Challenge:
    """Returns the day's deal as a challenge that nobody sent."""
    return Challenge(0, PRESET, deal_of(day), SEAT, LEVELS, "", False, {})


def is_table_of(day: date, table: Table) -> bool:
    """Says whether a table has the day's rules, cards and opponents."""
    levels = [seat.level for seat in table.seats]
    return (
        table.rules == RULES
        and table.deal is not None
        and written_deal(table.deal)["hands"] == written_deal(deal_of(day))["hands"]
        and levels == [None if level == RIVAL else level for level in LEVELS]
    )


def after_rivals_move(day: date, before: Deal) -> Deal:
    """Returns the deal after the bots' moves up to `master`'s next, or after its last card."""
    deal, seat = copy(before), None
    while seat != SEAT and deal.to_move:
        seat = deal.to_move[0]
        cards = move_of(make_bot(LEVELS[seat], seed=_seed(day)), deal.view(seat))
        if deal.phase == "pass":
            deal.pass_cards(seat, cards)
        else:
            deal.play(cards[0])
    return deal


def streak(days: Collection[date], today: date) -> int:
    """Returns the length of the unbroken run of these days that reaches yesterday or later.

    It may go on past today, for someone who has since travelled west.
    """
    return max((len(run) for run in _runs(days) if (today - run[-1]).days <= 1), default=0)


def longest_streak(days: Collection[date]) -> int:
    return max(map(len, _runs(days)), default=0)


def _runs(days: Collection[date]) -> list[list[date]]:
    runs = groupby(enumerate(sorted(days)), key=lambda each: each[1].toordinal() - each[0])
    return [[day for _, day in run] for _, run in runs]


def _seed(day: date) -> int:
    return int(day.isoformat().replace("-", ""))
