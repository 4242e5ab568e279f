"""One sitting at the terminal: a table of the application, shown and answered at a prompt."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from hearts import bots, coach
from hearts.app import coaching, reviews, tables
from hearts.app.call import App, Call
from hearts.app.memory import MemoryStore
from hearts.app.runner import InlineRunner
from hearts.app.services import Services
from hearts.app.table_room import TableRoom
from hearts.arena.guest import Guest
from hearts.arena.protocol import Move
from hearts.cli import console
from hearts.cli.terminal import typed
from hearts.cli.terminal.narrator import Narrator
from hearts.core.cards import Card, read_cards, texts
from hearts.core.deal import Deal
from hearts.core.errors import InputError, refusal
from hearts.core.game import read_seed
from hearts.core.record import Record, written_deal
from hearts.core.shuffle import shuffled
from hearts.core.view import MOON_WAYS, View
from hearts.locales import Message
from hearts.table.advance import open_table
from hearts.table.events import Event
from hearts.table.history import PERSON_IN_RECORD as PERSON
from hearts.table.identity import Identity, Span
from hearts.table.state import Seat, Setup, make_move

_MOST_IDLE_LINES = 1000


class Sitting:
    """Follows the table, and keeps the record and the display in step with its events.

    `seats` holds `PERSON` once, and a level for each other seat. A guest's is its stand-in.
    """

    who = Identity(PERSON, (Span(PERSON),))
    _room: TableRoom

    def __init__(
        self, display: Narrator, seats: Sequence[str], seed: int | None, guests: Mapping[int, Guest]
    ) -> None:
        self.record, self._display, self._own = display.record, display, display.seat
        self._seats, self._guests, seed = seats, guests, read_seed(seed)
        services = Services(
            MemoryStore(),
            InlineRunner(),
            dealer=lambda rules, number: shuffled(rules, seed=seed, number=number),
            bot_seed=secrets.randbits(64) if seed is None else seed,
            outside_move=self._guests_move,
        )
        self._call = Call(App(services), self.who, console.language())
        self._news = asyncio.Event()
        self._tray: list[Card] = []
        self._faults: list[Message] = []
        self._hinted: View | None = None

    @property
    def _deal(self) -> Deal:
        return self.record.game.deal

    def run(self, *, checkpoint: Callable[[], None]) -> None:
        """Plays until the game or the input ends. `checkpoint` is called before every wait."""
        typed.prepare_input()
        for level in set(self._seats) - {PERSON}:
            if not bots.is_ready(level):
                self._display.tell(Message("play.warming-up"))
                bots.warm_up(level)
        shown = [
            self._guests[n].name if n in self._guests else s for n, s in enumerate(self._seats)
        ]
        with asyncio.Runner() as runner, self._display.open(shown), suppress(EOFError):
            # `runner.run` would hold Ctrl-C back until the prompt had been answered.
            runner.get_loop().run_until_complete(self._play(checkpoint))

    def wake(self) -> None:
        self._news.set()

    async def _play(self, checkpoint: Callable[[], None]) -> None:
        seats = [Seat(PERSON) if each == PERSON else Seat(level=each) for each in self._seats]
        setup = Setup(self.record.preset, self._deal.rules)
        opening = open_table(setup, PERSON, seats, position=self._deal)
        self._room = room = await self._call.open(TableRoom, opening)
        room.followers.add(self)
        if self._deal.phase != "over":
            self._display.deal_begins()
        while not self.record.game.over:
            shown = room.seq
            if self._deal.phase == "over":
                await self._move(next=True)
            elif self._own in self._deal.to_move:
                checkpoint()
                await self._ask_until_moved()
            else:
                await self._wait_for_a_bot()
            for event in await room.events_after(shown, room.seq):
                self._take_in(event)
            if self._deal.phase == "over":
                checkpoint()
                self._display.deal_ends()

    async def _wait_for_a_bot(self) -> None:
        self._display.waiting()
        self._news.clear()
        await self._news.wait()
        while self._faults:
            self._display.tell(self._faults.pop(0))
        if self._room.presence()["failing"]:
            raise OSError(console.words(Message("cli.bot-failed")))  # The room has logged why.

    def _guests_move(self, view: View) -> Move | None:
        guest, deal = self._guests.get(view.seat), self._room.state.deal
        return guest.move(deal, view.seat, self._faults.append) if guest and deal else None

    def _take_in(self, event: Event) -> None:
        match event["type"]:
            case "dealt":
                self.record.game.next_deal(hands=event["hands"], widow=event.get("widow"))
                self._display.deal_begins()
            case "passed" | "moon-chosen":
                make_move(self._deal, event)
            case "received":
                self._display.cards_arrive()
            case "claimed":
                make_move(self._deal, event)
                self._display.claimed()
            case "played" if self._deal.claimed:
                make_move(self._deal, event)
            case "played":
                taker = self._deal.widow_taker
                make_move(self._deal, event)
                self._display.card_played(wins_widow=self._deal.widow_taker != taker)
            case "rewound":
                # The record's last deal starts again, and gets the moves that still stand.
                fields: dict[str, Any] = self.record.to_dict()
                fields["deals"][-1] = written_deal(self._deal.restarted())
                self.record.game = Record.from_dict(fields).game
                for move in self._room.state.moves:
                    make_move(self._deal, move)
                self._display.undone()

    async def _move(self, **move: Any) -> None:
        await tables.make_move(self._call, self._room.id, id_=str(self._room.seq), **move)

    async def _ask_until_moved(self) -> None:
        self._display.your_move()
        for _ in range(_MOST_IDLE_LINES):
            line = self._display.ask(self._tray)
            try:
                if move := await self._move_in(line):
                    await self._move(**move)
                    self._tray = []
                    return
            except InputError as error:
                self._display.refuse(error.message)
        # Only a program feeds this many, and it might go on for ever.
        raise refusal("cli.no-move-given", lines=_MOST_IDLE_LINES)

    async def _move_in(self, line: str) -> Mapping[str, object] | None:
        """Returns the move that a line asks for. Any other line is answered here."""
        view = self._display.view
        match typed.command_in(line):
            case None if view.phase == "choose":
                return {"moon": typed.moon_typed(line)}
            case None:
                return self._chosen(typed.cards_typed(line, view.legal))
            case "hint":
                await self._show_hint(view)
            case "auto":
                # Unless a hint was asked for, a game that is piped through needs no compiler.
                hint = coach.hint(view, search=view == self._hinted)
                return {"moon": hint.moon} if hint.moon else self._chosen(hint.cards)
            case "claim":
                return {"claim": True}
            case "undo" if self._tray:
                self._tray = []
            case "undo":
                return {"undo": True}
            case "quit":
                raise EOFError
            case page:
                self._display.show_page(page)
        return None

    async def _show_hint(self, view: View) -> None:
        if view.phase != "choose" and not bots.is_ready(coaching.LEVEL):
            self._display.tell_before_a_wait(Message("play.coach-warming-up"))
        hint = await reviews.give_hint(self._call, self._room.id)
        moon, self._hinted = hint["moon"], view
        move = MOON_WAYS.index(moon) + 1 if moon else read_cards("cards", hint["cards"])
        self._display.tell(Message("play.hint", cards=move, why=hint["message"]))

    def _chosen(self, cards: Sequence[Card]) -> Mapping[str, object] | None:
        """Returns the move of these cards, or None while a pass is incomplete."""
        deal, view = self._deal, self._display.view
        legal, wanted = view.legal, view.cards_due
        if not cards and len(legal) != wanted:
            raise refusal("cli.type-a-card", example=str(legal[-1]).lower().replace("t", "10"))
        cards = cards or legal
        for card in cards:
            if why := deal.why_not(self._own, card):
                raise why
        if deal.phase == "play":
            if len(cards) > 1:
                raise refusal("cli.one-card")
            return {"play": str(cards[0])}
        if len(cards) < wanted:
            # A pass may be built up over several lines; naming a card again takes it back.
            cards = sorted(set(self._tray) ^ set(cards))
            if len(cards) < wanted:
                self._tray = cards
                return None
        return {"pass_": texts(cards)}
