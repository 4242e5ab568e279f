"""The analysis board. Nothing of it is stored: each request carries the code of its position."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated
from zlib import crc32

from annotated_types import MaxLen
from typing_extensions import TypedDict

from hearts import coach
from hearts.app.call import Call, File
from hearts.app.coaching import LEVEL
from hearts.app.refusals import Refusal, refusal_of, refused
from hearts.app.table_room import TableRoom
from hearts.app.tables import GameRecord
from hearts.app.worth import HolderView, WorthView, worth_of
from hearts.bots import DEFAULT_LEVEL, LEVELS
from hearts.core import checks
from hearts.core.deal import Deal
from hearts.core.errors import InputError
from hearts.core.game import Game
from hearts.core.presets import DEFAULT_PRESET
from hearts.core.record import Record
from hearts.core.view import View
from hearts.learn.board.actions import Action, act
from hearts.learn.board.link import code_of, read_link
from hearts.learn.board.names import by_place
from hearts.learn.board.position import Position
from hearts.learn.board.reading import Reading
from hearts.learn.board.view import BoardView, board_view
from hearts.locales import Language
from hearts.table.branching import open_at
from hearts.table.known_in_part import without_passes
from hearts.table.state import BOARD, Seat
from hearts.table.view import TableView

MOST_ACTIONS = 32


class ChangedBoard(BoardView):
    refusals: list[Refusal]
    """Why some of the actions changed nothing. Those after them were still carried out."""


class UnseenCards(TypedDict):
    holders: list[HolderView]


def position_code(preset: str, deal: Deal, seat: int) -> str:
    """Returns the code that opens the board on what this seat knows of a deal."""
    return code_of(Position.of(preset, deal, seat))


async def change_board(
    call: Call,
    *,
    position: str = DEFAULT_PRESET,
    actions: Annotated[list[Action], MaxLen(MOST_ACTIONS)] | None = None,
) -> ChangedBoard:
    """Carries the actions out in order. The code of any rules is that of an empty board."""
    services = call.app.services
    board = await call.run(partial(_changed, position, actions or (), call.language), "quick")
    # The search compiles while the hand is still being entered.
    if board["hand"] and not services.runner.is_ready(LEVEL):
        services.spawn(services.runner.warm_up(LEVEL))
    return board


async def weigh_position(call: Call, *, position: str) -> WorthView:
    """A pass that has been entered is among the moves that are weighed."""
    reading, deal = await call.run(partial(_in_play, position), "quick")
    seat = reading.position.seat
    if seat not in deal.to_move:
        raise refused(422, "analysis.not-your-move")
    made = reading.pass_made
    return await worth_of(call, deal.view(seat), [made] if made else [])


async def locate_unseen_cards(call: Call, *, position: str) -> UnseenCards:
    """Says who probably holds each of them, whoever is on turn."""
    reading, deal = await call.run(partial(_in_play, position), "quick")
    await call.app.services.runner.warm_up(LEVEL)
    return await call.run(partial(_located, deal.view(reading.position.seat)), "live")


async def read_position_record(call: Call, *, position: str) -> Annotated[File, GameRecord]:
    """The record ends at the step on the screen, and has nulls for all that is not known."""
    reading, deal = await call.run(partial(_with_deal, position), "quick")
    record = Record(Game.of_deals([deal]), preset=reading.position.preset)
    return File(record.dumps().encode(), "application/json")


async def play_on_from_board(
    call: Call, *, position: str, level: str = DEFAULT_LEVEL, name: str | None = None
) -> TableView:
    """Opens a table against bots, who hold one of the ways in which the unseen cards may lie."""
    own = Seat(call.who.id, checks.player_name(name or ""))
    level = checks.one_of("level", level, tuple(LEVELS))
    reading, deal = await call.run(partial(_in_play, position), "quick")
    seat = reading.position.seat
    # The dealer is the application's one source of luck with cards.
    seed = crc32(repr(call.app.services.dealer(deal.rules, deal.number)).encode())
    world = await call.run(partial(deal.view(seat).sample, seed=seed), "quick")
    events = open_at(
        without_passes(world) if seat in deal.unknown.dealt else world.filled_in(),
        seat,
        own,
        [level] * deal.rules.players,
        preset=reading.position.preset,
        parent=BOARD + reading.code,
        cards_known=True,
    )
    return (await call.open(TableRoom, events)).view(call.who)


def _changed(code: str, actions: Sequence[Action], language: Language) -> ChangedBoard:
    reading, refusals = Reading(read_link(code)), []
    for action in actions:
        try:
            reading = Reading(act(reading, action))
        except InputError as error:
            refusals.append(refusal_of(by_place(error, reading.position), language))
    return {**board_view(reading), "refusals": refusals}


def _located(view: View) -> UnseenCards:
    return {"holders": [each.to_json() for each in coach.holders(view)]}


def _with_deal(code: str) -> tuple[Reading, Deal]:
    reading = Reading(read_link(code))
    if reading.ended or (deal := reading.deal) is None:
        error = reading.ended or reading.problem or refused(422, "analysis.unfinished")
        raise by_place(error, reading.position)
    return reading, deal


def _in_play(code: str) -> tuple[Reading, Deal]:
    reading, deal = _with_deal(code)
    if deal.phase not in ("pass", "play"):
        raise refused(422, "illegal.deal-over")
    return reading, deal
