"""The daily deal: one try for each person, compared with what `master` makes of the same seat."""

from collections import Counter
from collections.abc import Mapping
from datetime import date as Date  # noqa: N812 - the routes have a parameter named `date`.
from functools import partial

from typing_extensions import TypedDict

from hearts.app.accounts import ByTable, with_accounts
from hearts.app.call import Call, Done
from hearts.app.daily_tables import (
    DailyTable,
    RivalsPlay,
    have_rival_play,
    own_table,
    own_tables,
    rivals_plays,
    tables_begun_here,
)
from hearts.app.refusals import refused
from hearts.app.table_room import TableRoom
from hearts.core import checks
from hearts.learn import daily
from hearts.learn.challenge import Outcome, entrants_attempt, outcome_of
from hearts.rulebook.views import RulesInfo, rules_info
from hearts.table import history
from hearts.table.view import TableView

DAYS_LISTED = 14


class Day(TypedDict):
    date: str
    table: str | None
    points: int | None
    masters_points: int | None
    """Both are None until the caller has finished, and the second until `master` has too."""
    counts: bool
    """It counts towards the streak, or would if the caller finished it now."""


class PointsCount(TypedDict):
    points: int
    people: int


class DailyView(Day):
    rules: RulesInfo
    seat: int
    opponents: str
    own: Outcome | None
    master: Outcome | None
    spread: list[PointsCount]
    """The unaided results here, best first. It is empty until the caller has finished, and while
    only one table has been begun."""
    streak: int
    longest_streak: int
    days: list[Day]
    """The last two weeks, today first."""


async def open_daily(call: Call, *, date: str, name: str | None = None) -> TableView:
    """Gives the caller's one table for a day's deal. The day must have begun somewhere on Earth."""
    id = await own_table(call, _begun(call, "date", date), checks.player_name(name or ""))
    return (await call.current(TableRoom, id)).view(call.who)


async def read_daily(call: Call, date: str, today: str | None = None) -> DailyView:
    """`today` is the date where the caller is, and by default the same as `date`."""
    day = _begun(call, "date", date)
    now = day if today is None else daily.read_day("today", today)
    listed = [Date.fromordinal(n) for n in range(now.toordinal(), 0, -1)[:DAYS_LISTED]]
    tables = await own_tables(call)
    finished = {each for each, table in tables.items() if table.points is not None}
    plays = await rivals_plays(call.store, finished & {day, *listed})
    shown = partial(_day, call.now, tables, plays)
    counted = [each for each in finished if tables[each].on_time]
    challenge, own, spread = daily.challenge_of(day), None, list[PointsCount]()
    if day in finished:
        room = await call.current(TableRoom, tables[day].id)
        reading = partial(entrants_attempt, challenge, None, call.who.id)
        own = await room.digest(history.ACCOUNT_EVENTS, reading)
        if len(everyones := await tables_begun_here(call.store, day)) > 1:
            spread, _ = await with_accounts(call.app.services, everyones, call.asker, _spread)
    return {
        **shown(day),
        "rules": rules_info(daily.PRESET, daily.RULES),
        "seat": daily.SEAT,
        "opponents": daily.OPPONENT,
        "own": outcome_of(challenge, own) if own else None,
        "master": outcome_of(challenge, plays[day].attempt) if day in plays else None,
        "spread": spread,
        "streak": daily.streak(counted, now),
        "longest_streak": daily.longest_streak(counted),
        "days": list(map(shown, listed)),
    }


async def have_master_play(call: Call, date: str) -> Done:
    """Answers once `master` has played a deal that the caller has begun, but does not say how."""
    day = _begun(call, "date", date)
    if day not in await own_tables(call):
        raise refused(409, "daily.not-begun")
    await have_rival_play(call, day)
    return {}


def _begun(call: Call, name: str, text: str) -> Date:
    day = daily.read_day(name, text)
    if call.now < daily.begins(day):
        raise refused(400, "daily.not-yet", date=text)
    return day


def _day(
    now: float, tables: Mapping[Date, DailyTable], plays: Mapping[Date, RivalsPlay], day: Date
) -> Day:
    table = tables.get(day)
    return {
        "date": day.isoformat(),
        "table": table.id if table else None,
        "points": table.points if table else None,
        "masters_points": plays[day].points if day in plays else None,
        "counts": table.on_time if table else now < daily.ends(day),
    }


def _spread(accounts: ByTable) -> list[PointsCount]:
    deals = (deal for account in accounts.values() for deal in account.deals)
    people = Counter(deal.points[daily.SEAT] for deal in deals if not deal.seating.help[daily.SEAT])
    return [{"points": points, "people": people[points]} for points in sorted(people)]
