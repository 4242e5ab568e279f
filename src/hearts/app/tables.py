"""Opening a table, playing at it and reading it."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired, TypeAlias

from annotated_types import Ge, Interval, MaxLen
from typing_extensions import TypedDict

from hearts.app.call import Call, Done, File
from hearts.app.follower import Follower
from hearts.app.ids import hashed
from hearts.app.refusals import refused
from hearts.app.rules import chosen_rules
from hearts.app.store import Receipt
from hearts.app.table_room import TableRoom
from hearts.bots import DEFAULT_LEVEL, LEVELS
from hearts.core import checks
from hearts.core.cards import read_card, read_cards
from hearts.core.record import dump_record
from hearts.core.view import MOON_WAYS
from hearts.rulebook.views import Options, RulesInfo, rules_info_of
from hearts.table import commands, history
from hearts.table.advance import advance, open_table
from hearts.table.events import DealScore, Event, SeatView, only
from hearts.table.seating import require_seat
from hearts.table.state import Seat, Setup, Table, TablePhase, own_seat, read_portrait
from hearts.table.view import TableView

MAX_MOVE_ID = 64
MAX_TURN_SECONDS = 3600

_Count: TypeAlias = Annotated[int, Interval(ge=0, le=1_000_000)]


class TableSummary(TypedDict):
    id: str
    seat: int
    phase: TablePhase
    deal: int
    totals: list[int]
    ranks: list[int]
    seats: list[SeatView]
    rules: RulesInfo
    parent: str | None
    updated: float


class TableList(TypedDict):
    tables: list[TableSummary]


class Scores(TypedDict):
    deals: list[DealScore]


class RecordedDeal(TypedDict):
    hands: list[list[str]]
    passes: list[list[str]]
    plays: list[str]
    widow: NotRequired[list[str]]
    second_passes: NotRequired[list[list[str]]]
    claim: NotRequired[int]
    moon: NotRequired[Literal["shooter", "others"]]


class GameRecord(TypedDict):
    """docs/formats.md describes it."""

    format: Literal["hearts-game"]
    version: int
    preset: str
    rules: Options
    players: list[str]
    seats: NotRequired[list[str]]
    first_deal: NotRequired[int]
    start_totals: NotRequired[list[int]]
    start_carry: NotRequired[int]
    deals: list[RecordedDeal]


async def create_table(
    call: Call,
    *,
    preset: str | None = None,
    rules: dict[str, Any] | None = None,
    code: str | None = None,
    seats: list[str] | None = None,
    name: str | None = None,
    portrait: int | None = None,
    hints: bool | None = None,
    turn_seconds: Annotated[int, Interval(ge=1, le=MAX_TURN_SECONDS)] | None = None,
    host_starts: bool | None = None,
) -> TableView:
    """`seats` has `me`, `open` or a bot's level for each player."""
    setup = Setup(*chosen_rules(preset, rules, code), bool(hints), turn_seconds, bool(host_starts))
    own = Seat(call.who.id, checks.player_name(name or ""), portrait=read_portrait(portrait))
    seated = _read_seats(seats, setup.rules.players, own)
    events = open_table(setup, call.who.id, seated, dealer=call.app.services.dealer)
    return (await call.open(TableRoom, events)).view(call.who)


async def list_tables(call: Call) -> TableList:
    tables = []
    for row in await call.listed(TableRoom):
        own = {"seat": own_seat(row["people"], call.who.ids)}
        tables.append(only(TableSummary, {**row, **own, "rules": rules_info_of(row["code"])}))
    return {"tables": tables}


async def read_table(call: Call, id: str) -> TableView:
    return (await call.current(TableRoom, id)).view(call.who)


async def unlist_table(call: Call, id: str) -> Done:
    return await call.unlist(TableRoom, id)


async def make_move(
    call: Call,
    id: str,
    *,
    id_: Annotated[str, MaxLen(MAX_MOVE_ID)],
    pass_: list[str] | None = None,
    play: str | None = None,
    claim: bool | None = None,
    moon: str | None = None,
    next: bool | None = None,
    undo: bool | None = None,
    deal: _Count | None = None,
    trick: _Count | None = None,
    pass_number: Annotated[int, Interval(ge=0, le=1)] | None = None,
) -> TableView:
    """Answers once the move is stored. The same move again does nothing more."""
    room, who = await call.room(TableRoom, id), call.who
    if room.state.seat_of(who.at(room.state)) is None:
        await room.catch_up()
    seat = require_seat(room.state, who.at(room.state))
    kinds = (pass_ is not None, play is not None, claim, moon is not None, next, undo)
    if sum(map(bool, kinds)) != 1:
        raise refused(400, "not-one-move")

    # Every retry of a move is spelled in the same way.
    move: commands.Move
    meant = "" if deal is None else f" in {deal}"
    on_trick = "" if trick is None else f" on {trick}"
    if pass_ is not None:
        cards = tuple(read_cards("pass", pass_))
        move = commands.Pass(seat, cards, deal, pass_number=pass_number)
        spelled = " ".join(map(str, ("pass", *sorted(cards)))) + meant
        spelled += " again" if pass_number else ""
    elif moon is not None:
        move = commands.ChooseMoon(seat, checks.one_of("moon", moon, MOON_WAYS), deal)
        spelled = f"moon {moon}{meant}"
    elif play is not None:
        move = commands.Play(seat, card := read_card(play), deal, trick)
        spelled = f"play {card}{meant}{on_trick}"
    elif claim:
        move, spelled = commands.Claim(seat, deal, trick), f"claim{meant}{on_trick}"
    else:
        move = commands.Next(seat, deal) if next else commands.Undo(seat, deal)
        spelled = ("next" if next else "undo") + meant

    def decide(table: Table) -> list[Event]:
        if table.seat_of(who.at(table)) != seat:
            raise refused(403, "not-seated")
        return advance(table, move, room.services.dealer)

    # The id is hashed, since it is any text at all and PostgreSQL cannot hold every text.
    await room.change(decide, receipt=Receipt(hashed(f"{seat} {id_}"), spelled))
    return room.view(who)


async def read_record(call: Call, id: str) -> Annotated[File, GameRecord]:
    """The record holds finished deals only."""
    room = await call.current(TableRoom, id)
    table, deals = room.state, await room.digest(history.RECORD_EVENTS, history.finished_deals)
    return File(dump_record(history.record_of(table, deals)).encode(), "application/json")


async def read_scores(call: Call, id: str) -> Scores:
    room = await call.current(TableRoom, id)
    deals = await room.digest(history.SCORE_EVENTS, history.finished_deals)
    return {"deals": [only(DealScore, deal.result) for deal in deals]}


async def follow_table(
    call: Call, id: str, since: Annotated[int, Ge(0)] = 0, snapshots: bool = False
) -> Follower:
    return Follower(await call.current(TableRoom, id), call.who, since=since, snapshots=snapshots)


def _read_seats(asked: Sequence[str] | None, players: int, own: Seat) -> list[Seat]:
    choices = {"me": own, "open": Seat(), **{level: Seat(level=level) for level in LEVELS}}
    asked = ["me", *[DEFAULT_LEVEL] * (players - 1)] if asked is None else asked
    names = [checks.one_of("seats", name, tuple(choices)) for name in asked]
    checks.one_per_seat("seats", names, players)
    if names.count("me") > 1:
        raise refused(400, "seated-twice")
    if "me" not in names and "open" not in names:
        raise refused(400, "only-bots")
    return [choices[name] for name in names]
