"""One sitting at the terminal: the computer's seats move, and the person is asked."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from hearts import bots, coach
from hearts.arena.guest import Guest
from hearts.bots.base import goal_at_a_table, move_of
from hearts.cli.terminal import typed
from hearts.cli.terminal.narrator import Narrator
from hearts.cli.usage import refusal
from hearts.coach.verdicts import Hint
from hearts.core.cards import Card
from hearts.core.deal import Deal
from hearts.core.errors import InputError, illegal
from hearts.core.game import read_seed
from hearts.core.record import Record
from hearts.core.shuffle import shuffled_hands
from hearts.locales import Message

PERSON = "me"

_MOST_IDLE_LINES = 1000


class Sitting:
    """`seats` holds `PERSON` once, and a level for each other seat; a guest's is its stand-in."""

    def __init__(
        self,
        record: Record,
        seats: Sequence[str],
        display: Narrator,
        *,
        seed: int | None = None,
        guests: Mapping[int, Guest] | None = None,
    ) -> None:
        self.record = record
        self._display = display
        self._seed = read_seed(seed)
        self._seats = seats
        self._guests = guests or {}
        self._own = seats.index(PERSON)
        goal = goal_at_a_table(record.game.rules)
        self._bots = {
            level: bots.make_bot(level, seed=seed, goal=goal) for level in set(seats) - {PERSON}
        }
        self._tray: list[Card] = []
        # The record before each of the person's decisions in this deal, for `undo`.
        self._decisions: list[dict[str, object]] = []

    @property
    def _deal(self) -> Deal:
        return self.record.game.deal

    def run(self, *, checkpoint: Callable[[], None]) -> None:
        """Play until the game or the input ends. `checkpoint` is called before every wait."""
        typed.prepare_input()
        self._warm_up()
        shown = [
            self._guests[n].name if n in self._guests else s for n, s in enumerate(self._seats)
        ]
        with self._display.open(shown), suppress(EOFError):
            while not self.record.game.over:
                if self._deal.phase == "over":
                    self._next_deal()
                self._display.deal_begins()
                self._play_deal(checkpoint)
                checkpoint()
                self._display.deal_ends()

    def _warm_up(self) -> None:
        for level in self._bots:
            if not bots.is_ready(level):
                self._display.tell(Message("play.warming-up"))
                bots.warm_up(level)

    def _next_deal(self) -> None:
        number = self._deal.number + 1
        hands = shuffled_hands(self._deal.rules, seed=self._seed, number=number)
        self.record.game.next_deal(hands=hands)
        self._decisions.clear()

    def _play_deal(self, checkpoint: Callable[[], None]) -> None:
        while self._deal.phase != "over":
            if self._own in self._deal.to_move:
                checkpoint()
                self._ask_until_moved()
            else:
                seat = self._deal.to_move[0]
                self._display.waiting()
                self._move(seat, self._bots_choice(seat))

    def _bots_choice(self, seat: int) -> Sequence[Card]:
        guest = self._guests.get(seat)
        if guest and (cards := guest.move(self._deal, seat, self._display.tell)):
            return cards
        return move_of(self._bots[self._seats[seat]], self._deal.view(seat))

    def _hint(self) -> Hint:
        return coach.hint(self._deal.view(self._own), search=False)

    def _move(self, seat: int, cards: Sequence[Card]) -> None:
        if self._deal.phase == "pass":
            self._deal.pass_cards(seat, cards)
            if self._deal.turn is not None:
                self._display.cards_arrive()
        else:
            self._deal.play(cards[0])
            self._display.card_played()

    def _ask_until_moved(self) -> None:
        self._display.your_move()
        for _ in range(_MOST_IDLE_LINES):
            line = self._display.ask(self._tray)
            try:
                if self._obey(line):
                    return
            except InputError as error:
                self._display.refuse(error.message)
        # Only a program feeds this many, and it might go on for ever.
        raise refusal("no-move-given", lines=_MOST_IDLE_LINES)

    def _obey(self, line: str) -> bool:
        """Whether the line changed the position."""
        match typed.command_in(line):
            case None:
                return self._choose(typed.cards_typed(line, self._deal.view(self._own).legal))
            case "auto":
                return self._choose(self._hint().cards)
            case "undo":
                return self._undo()
            case "quit":
                raise EOFError
            case "hint":
                hint = self._hint()
                self._display.tell(Message("play.hint", cards=hint.cards, why=hint.why))
            case page:
                self._display.show_page(page)
        return False

    def _choose(self, cards: Sequence[Card]) -> bool:
        deal, legal = self._deal, self._deal.view(self._own).legal
        wanted = deal.rules.pass_count if deal.phase == "pass" else 1
        forced = len(legal) == wanted
        if not cards and not forced:
            raise refusal("type-a-card", example=str(legal[-1]).lower().replace("t", "10"))
        cards = cards or legal
        for card in cards:
            if why := deal.why_not(self._own, card):
                raise why
        if deal.phase == "play" and len(cards) > 1:
            raise refusal("one-card")
        if len(cards) < wanted:
            # A pass may be built up over several lines; naming a card again takes it back.
            cards = sorted(set(self._tray) ^ set(cards))
            if len(cards) < wanted:
                self._tray = cards
                return False
        if len(cards) > wanted:
            raise illegal("wrong-pass-count", count=wanted, found=len(cards))

        before = self.record.to_dict()
        self._move(self._own, cards)
        self._tray = []
        if not forced:
            self._decisions.append(before)
        return True

    def _undo(self) -> bool:
        if self._tray:
            self._tray = []
            return False
        if not self._decisions:
            raise refusal("nothing-to-undo")
        self.record.game = Record.from_dict(self._decisions.pop()).game
        self._display.undone()
        return True
