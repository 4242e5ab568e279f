"""A table in memory, with the bots and the turn timer that move it along."""

import asyncio
import logging
import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from hearts import bots
from hearts.server.live.hub import Hub
from hearts.server.live.room import Room
from hearts.server.rules_info import rules_json
from hearts.server.storage.database import StorageFailure
from hearts.table import events as table_events
from hearts.table.advance import advance
from hearts.table.commands import Pass, Play, Return
from hearts.table.events import Event
from hearts.table.state import Table, replay
from hearts.table.view import own_view, table_view

log = logging.getLogger(__name__)

TIMER_LEVEL = "medium"
"""Moves for a person whose time has run out."""
TAKEOVER_SECONDS = 1.5
"""The server that stored a move answers it. The others wait this long, in case it has died."""
RETRY_SECONDS = 0.5
FAILED_BOT_SECONDS = 3.0


class Question(NamedTuple):
    """A move that a bot is to make."""

    turn_since: int
    seat: int
    level: str
    timer: bool


class TableRoom(Room[Table]):
    kind = "table"
    version = table_events.VERSION
    checkpoint = "dealt"
    lasting = table_events.LASTING

    def __init__(self, hub: Hub, id: str, events: Sequence[Event]) -> None:
        super().__init__(hub, id, events)
        self._rules = rules_json(self.state.setup.preset, self.state.rules)
        self._views: dict[int | None, dict[str, Any]] = {}
        self._seats = self.state.seats[:0]
        self._mover: asyncio.Task[None] | None = None
        self._news = asyncio.Event()
        self._bots_from = 0.0
        self._failed: Question | None = None
        self._clock: tuple[int, float] | None = None  # a turn, and when its time is up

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
            "code": rules_json(state.setup.preset, state.rules)["code"],
            "used_undo": state.used_undo,
            "hinted": sorted({seat for seat, _ in state.hinted}),
            "parent": state.parent,
        }

    @staticmethod
    def members(state: Table) -> Collection[str]:
        return state.people

    def seen_by(self, event: Event, identities: Sequence[str]) -> Mapping[str, object]:
        table, seat = self.state, self.state.seat_of(identities)
        if seat is not None and table.holders and table.holders[seat] not in identities:
            seat = None  # They sat down after this deal ended.
        return table_events.seen_by(event, seat)

    def snapshot(self, identities: Sequence[str]) -> Mapping[str, object]:
        return {"type": "snapshot", "table": self.view(identities)}

    def view(self, identities: Sequence[str]) -> dict[str, Any]:
        """The table as a caller sees it. It is shared, so leave it as it is."""
        seat, views = self.state.seat_of(identities), self._views
        if not views:
            views[None] = {"id": self.id, **table_view(self.state, None), "rules": self._rules}
        if seat is None and (reserved := self.state.reserved_for(identities)) is not None:
            return views[None] | {"reserved_seat": reserved}
        if seat not in views:
            views[seat] = views[None] | own_view(self.state, seat)
        return views[seat]

    def connected(self) -> frozenset[int]:
        present = self.hub.presence.of(self).members
        return frozenset(n for n, seat in enumerate(self.state.seats) if seat.person in present)

    def notices(self) -> Sequence[Mapping[str, object]]:
        seats, present = list(enumerate(self.state.seats)), self.hub.presence.of(self)
        presence = {
            "type": "presence",
            "connected": [n for n, seat in seats if seat.person in present.members],
            "onlookers": present.others,
            "getting_ready": [n for n, seat in seats if _is_cold(seat.level)],
            "failing": [self._failed.seat] if self._failed else [],
        }
        return [presence, {"type": "clock", "ends": self._clock[1]}] if self._clock else [presence]

    def as_sent(self, notice: Mapping[str, Any]) -> Mapping[str, object]:
        if notice["type"] != "clock":
            return notice
        return {
            "type": "clock",
            "seconds_left": round(max(0, notice["ends"] - time.monotonic()), 1),
        }

    def arrived(self) -> None:
        self._wake_mover()

    @property
    def busy(self) -> bool:
        return super().busy or not (self._mover is None or self._mover.done())

    def changed(self, *, here: bool) -> None:
        self._views, self._failed = {}, None
        self._bots_from = 0 if here else time.monotonic() + TAKEOVER_SECONDS
        if self.state.seats != self._seats:
            self._seats_changed()
        self._set_clock()
        self._wake_mover()

    def _wake_mover(self) -> None:
        self._news.set()
        if self._has_work() and (self._mover is None or self._mover.done()):
            self._mover = self.hub.spawn(self._move_along())

    def _seats_changed(self) -> None:
        self._seats = self.state.seats
        self.hub.presence.changed(self)
        for level in {seat.level for seat in self._seats if seat.level in bots.LEVELS}:
            self.hub.thinking.warm_up(level).add_done_callback(lambda _: self.wake_followers())

    def _set_clock(self) -> None:
        table = self.state
        movers = [table.seats[seat] for seat in table.to_move]
        people = [seat for seat in movers if seat.person and not seat.level]
        seconds = table.setup.turn_seconds
        if not seconds or not people or any(seat.awaited for seat in people):
            self._clock = None
        elif self._clock is None or self._clock[0] != table.turn_since:
            self._clock = (table.turn_since, time.monotonic() + seconds)

    def _has_work(self) -> bool:
        return bool(self._clock or self._question()) or self._returned() is not None

    def _returned(self) -> int | None:
        """A seat whose absent person is connected here now."""
        for number, seat in enumerate(self.state.seats):
            if seat.absent and any(
                self.state.seat_of(f.identities) == number for f in self.followers
            ):
                return number
        return None

    def _question(self) -> Question | None:
        if self._returned() is not None or (self._failed and not self.followers):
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
                else:
                    await self._wait_for_news(due - time.monotonic())
            except StorageFailure:
                await asyncio.sleep(RETRY_SECONDS)

    def _welcome_back(self, table: Table) -> list[Event]:
        seat = self._returned()
        return [] if seat is None else advance(table, Return(seat))

    async def _wait_for_news(self, seconds: float) -> None:
        self._news.clear()
        alarm = asyncio.get_running_loop().call_later(seconds, self._news.set)
        await self._news.wait()
        alarm.cancel()

    async def _answer(self, question: Question) -> None:
        assert self.state.deal is not None
        view = self.state.deal.view(question.seat)
        level = question.level
        try:
            cards = await self.hub.thinking.choose(level, view)
        except Exception:
            if self._failed != question:
                log.exception("the %s bot failed to move", level)
            self._failed, self._bots_from = question, time.monotonic() + FAILED_BOT_SECONDS
            self.wake_followers()
            return
        move: Pass | Play = Play(question.seat, cards[0], bot=level, timer=question.timer)
        if view.phase == "pass":
            move = Pass(question.seat, cards, bot=level, timer=question.timer)
        # The answer is dropped if its question has gone: undone, or answered by someone else.
        await self.change(
            lambda table: advance(table, move) if self._question() == question else []
        )


def _is_cold(level: str | None) -> bool:
    return level in bots.LEVELS and not bots.is_ready(level)
