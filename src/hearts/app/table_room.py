"""A table in memory, with the bots and the turn timer that move it along."""

import asyncio
import logging
import time
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from typing_extensions import TypedDict

from hearts import bots
from hearts.app.accounts import kept_accounts
from hearts.app.follower import Heartbeat, woken
from hearts.app.reactions import Reacted, Reactions
from hearts.app.room import Room
from hearts.app.runner import Asker
from hearts.app.services import Services
from hearts.app.store import StorageFailure
from hearts.bots.base import goal_at_a_table, moon_choice_of, move_of
from hearts.core.cards import Card
from hearts.core.view import MoonWay, View
from hearts.rulebook.views import rules_info
from hearts.table import events as table_events
from hearts.table.advance import advance
from hearts.table.commands import ChooseMoon, Claim, DealMove, Pass, Play, Return
from hearts.table.events import Event, SeenEvent
from hearts.table.identity import Identity
from hearts.table.state import Table, replay
from hearts.table.view import TableView, own_view, table_view

log = logging.getLogger(__name__)

TIMER_LEVEL = "medium"
"""This level moves for a person whose time has run out."""
TAKEOVER_SECONDS = 1.5
"""The server that stored a move answers it. The others wait this long, in case it has died."""
REST_SECONDS = 60.0
"""Bots and the timer rest at a table that nobody follows, this long after it was last touched."""
RETRY_SECONDS = 0.5
FAILED_BOT_SECONDS = 3.0


class Snapshot(TypedDict):
    type: Literal["snapshot"]
    table: TableView


class Presence(TypedDict):
    type: Literal["presence"]
    connected: list[int]
    onlookers: int
    getting_ready: list[int]
    """The bots in these seats are still compiling."""
    failing: list[int]
    """The bots in these seats have failed to move. They try again, and no other level moves."""


class Clock(TypedDict):
    type: Literal["clock"]
    seconds_left: float


SocketMessage: TypeAlias = SeenEvent | Snapshot | Presence | Clock | Reacted | Heartbeat


class Question(NamedTuple):
    """A move that a bot is to make."""

    turn_since: int
    seat: int
    level: str
    timer: bool


class TableRoom(Room[Table, Event]):
    kind = "table"
    version = table_events.VERSION
    checkpoint = "dealt"
    lasting = table_events.LASTING

    def __init__(self, services: Services, id: str, state: Table, seq: int) -> None:
        super().__init__(services, id, state, seq)
        self._views: dict[int | None, TableView] = {}
        self._presence: Presence | None = None
        self._seats, self._was_over = self.state.seats[:0], self.state.over
        self._mover: asyncio.Task[None] | None = None
        self._news = asyncio.Event()
        self._bots_from = 0.0
        self._failed: Question | None = None
        self._clock: tuple[int, float] | None = None  # a turn, and when its time is up
        self._reactions = Reactions()

    @staticmethod
    def fold(events: Sequence[Event], state: Table | None) -> Table:
        return replay(events, state)

    @staticmethod
    def summary(state: Table) -> Mapping[str, object]:
        standing = state.standing
        return {
            "phase": state.phase,
            "deal": state.number,
            "totals": standing.totals,
            "ranks": standing.ranks,
            "seats": [seat.shown() for seat in state.seats],
            "people": [seat.person for seat in state.seats],
            "code": rules_info(state.setup.preset, state.rules)["code"],
            "parent": state.parent,
        }

    @staticmethod
    def members(state: Table) -> Collection[str]:
        return state.people

    def identities(self, who: Identity) -> Sequence[str]:
        return who.at(self.state)

    def seen_by(self, event: Event, who: Identity) -> SeenEvent:
        table, seat = self.state, self.state.seat_of(who.at(self.state))
        if seat is not None and table.holders and table.holders[seat] != table.seats[seat].person:
            seat = None  # They sat down after this deal ended.
        return table_events.seen_by(event, seat)

    def snapshot(self, who: Identity) -> Snapshot:
        return {"type": "snapshot", "table": self.view(who)}

    def view(self, who: Identity) -> TableView:
        """Returns the table as a caller sees it. The result is shared, so leave it as it is."""
        table, views = self.state, self._views
        seat = table.seat_of(who.at(table))
        if not views:
            views[None] = table_view(table, None, self.id)
        if seat is None:
            return {**views[None], "reserved_seat": table.reserved_for(who.ids)}
        if seat not in views:
            views[seat] = {**views[None], **own_view(table, seat)}
        return views[seat]

    def presence(self) -> Presence:
        if self._presence is None:
            present = self.present_here().plus(self.services.peers.present(self.id))
            seats = list(enumerate(self.state.seats))
            self._presence = {
                "type": "presence",
                "connected": [n for n, seat in seats if seat.person in present.members],
                "onlookers": present.others,
                "getting_ready": [n for n, seat in seats if self._is_cold(seat.level)],
                "failing": [self._failed.seat] if self._failed else [],
            }
        return self._presence

    def notices(self, sent: dict[str, object]) -> list[Mapping[str, object]]:
        news: list[Mapping[str, object]] = []
        if sent.get("presence") != self.presence():
            news.append(self.presence())
        if self._clock and sent.get("clock") != self._clock:
            seconds_left = round(max(0, self._clock[1] - time.monotonic()), 1)
            news.append(Clock(type="clock", seconds_left=seconds_left))
        if isinstance(heard := sent.get("reactions"), int):
            news += self._reactions.after(heard, time.monotonic())
        sent.update(presence=self.presence(), clock=self._clock, reactions=self._reactions.count)
        return news

    def seconds_until_reaction(self, seat: int) -> float:
        return self._reactions.seconds_to_wait(seat, time.monotonic())

    def hear_reaction(self, reacted: Reacted) -> None:
        """A seat has reacted, here or on another server."""
        self._reactions.add(reacted, time.monotonic())
        self.wake_followers()

    def wake_followers(self) -> None:
        self._presence = None
        super().wake_followers()

    def presence_changed(self) -> None:
        super().presence_changed()
        self._wake_mover()

    def touch(self, asker: Asker) -> None:
        super().touch(asker)
        self._wake_mover()

    @property
    def busy(self) -> bool:
        return super().busy or not (self._mover is None or self._mover.done())

    def changed(self, *, here: bool) -> None:
        table, services = self.state, self.services
        self._views, self._failed = {}, None
        self._bots_from = 0 if here else time.monotonic() + TAKEOVER_SECONDS
        self._set_clock()
        if table.seats != self._seats:
            self._seats = table.seats
            self.presence_changed()
            for level in {seat.level for seat in table.seats if self._is_cold(seat.level)}:
                services.spawn(self._warm_up(level or ""))
        if here and table.over and not self._was_over:
            services.spawn(self._keep_account())
        self._was_over = table.over
        self._wake_mover()

    async def _choose(self, level: str, view: View) -> Sequence[Card] | MoonWay:
        """Returns the cards that a bot passes, the one that it plays, or how it scores its moon."""
        services, runner = self.services, self.services.runner
        if len(view.legal) == view.cards_due:
            return view.legal
        if services.outside_move and (move := services.outside_move(view)):
            return move
        if not runner.is_ready(level):
            await runner.warm_up(level)
        job = partial(_choice, level, view, services.bot_seed)
        return await runner.run(job, "live" if level == "master" else "quick", self.used_by)

    def _is_cold(self, level: str | None) -> bool:
        return level in bots.LEVELS and not self.services.runner.is_ready(level)

    async def _warm_up(self, level: str) -> None:
        await self.services.runner.warm_up(level)
        self.wake_followers()

    async def _keep_account(self) -> None:
        """Works the game's account out now, so that statistics need not wait for it."""
        await kept_accounts(self.services, [self.id], self.used_by)

    def _set_clock(self) -> None:
        table = self.state
        movers = [table.seats[seat] for seat in table.to_move]
        people = [seat for seat in movers if seat.person and not seat.level]
        seconds = table.setup.turn_seconds
        if not seconds or not people or any(seat.awaited for seat in people):
            self._clock = None
        elif self._clock is None or self._clock[0] != table.turn_since:
            self._clock = (table.turn_since, time.monotonic() + seconds)

    def _wake_mover(self) -> None:
        self._news.set()
        if (self._mover is None or self._mover.done()) and self._has_work():
            self._mover = self.services.spawn(self._move_along())

    def _has_work(self) -> bool:
        if not self.followers and time.monotonic() > self.used_at + REST_SECONDS:
            return False
        return bool(self._clock or self._question()) or self._returned() is not None

    def _returned(self) -> int | None:
        """Returns a seat whose absent person is following the table here now."""
        absent = [(n, seat.person) for n, seat in enumerate(self.state.seats) if seat.absent]
        here = self.present_here().members if absent else ()
        return next((number for number, person in absent if person in here), None)

    def _question(self) -> Question | None:
        if self._returned() is not None:
            return None
        table = self.state
        out_of_time = self._clock is not None and time.monotonic() >= self._clock[1]
        for number in table.to_move:
            seat = table.seats[number]
            if level := seat.level or (TIMER_LEVEL if seat.person and out_of_time else None):
                return Question(table.turn_since, number, level, timer=seat.level is None)
        return None

    async def _move_along(self) -> None:
        while self._has_work():
            question = self._question()
            due = self._clock[1] if self._clock and not question else self._bots_from
            try:
                if self._returned() is not None:
                    await self.change(self._welcome_back)
                elif question and due <= time.monotonic():
                    await self._answer(question)
                    # An inline runner never waits, and each move is to be shown before the next.
                    await asyncio.sleep(0)
                else:
                    self._news.clear()
                    await woken(self._news, due - time.monotonic())
            except StorageFailure:
                await asyncio.sleep(RETRY_SECONDS)

    def _welcome_back(self, table: Table) -> list[Event]:
        seat = self._returned()
        return [] if seat is None else advance(table, Return(seat))

    async def _answer(self, question: Question) -> None:
        try:
            move = await self._move_for(question)
        except Exception:
            if self._failed != question:
                log.exception("the %s bot failed to move", question.level)
            self._failed, self._bots_from = question, time.monotonic() + FAILED_BOT_SECONDS
            self.wake_followers()
            return
        # The answer is dropped if its question has gone: undone, or answered by someone else.
        await self.change(
            lambda table: advance(table, move) if self._question() == question else []
        )

    async def _move_for(self, question: Question) -> DealMove:
        deal, (_, seat, level, timer) = self.state.deal, question
        assert deal is not None
        if deal.can_claim:
            return Claim(seat, bot=level, timer=timer)
        choice = await self._choose(level, deal.view(seat))
        if isinstance(choice, str):
            return ChooseMoon(seat, choice, bot=level, timer=timer)
        if deal.phase == "pass":
            return Pass(seat, tuple(choice), bot=level, timer=timer)
        return Play(seat, choice[0], bot=level, timer=timer)


def _choice(level: str, view: View, seed: int) -> tuple[Card, ...] | MoonWay:
    bot = bots.make_bot(level, seed=seed, goal=goal_at_a_table(view.rules))
    if view.phase == "choose":
        return moon_choice_of(bot, view)
    cards = move_of(bot, view)
    if not view.allows(cards):
        raise ValueError("the bot chose an illegal move")
    return cards
