"""The game drawn as a card table that fills the terminal and is redrawn in place."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich.cells import cell_len
from rich.control import Control
from rich.text import Text

from hearts.cli.console import screen, words
from hearts.cli.drawing import is_red, padded, prose, wrapped
from hearts.cli.options import rules_title
from hearts.cli.scoreboard import claim_words
from hearts.cli.terminal import typed
from hearts.cli.terminal.narrator import Narrator
from hearts.core.cards import Card
from hearts.core.record import Record
from hearts.core.rules import Rules
from hearts.core.view import Trick
from hearts.core.wording import points_text
from hearts.locales import Message

_SUIT = re.compile("[♣♦♥♠]")
_FELT = "color(255) on color(22)"
_FAINT_ON_FELT = "color(151)"
_GOLD = "bold color(221)"
_PAPER, _DIMMED_PAPER, _MARKED_PAPER = "color(231)", "color(245)", "color(229)"
_HAND_CARD_WIDTH, _TRICK_CARD_WIDTH = 4, 7  # the first with its gap
_LEAST_SEAT_WIDTH, _WIDEST, _HEIGHT = 10, 78, 23
_LONGEST_NAME = 16
_SECONDS_A_CARD, _SECONDS_A_TRICK, _SECONDS_A_CLAIM = 0.45, 1.3, 3.0
_DEALS_IN_SUMMARY, _OTHER_SUMMARY_LINES = 6, 14


class Board(Narrator):
    def __init__(self, record: Record, seat: int) -> None:
        super().__init__(record, seat)
        self._news: Message | str = ""
        self._answer = Text()
        self._is_open = False

    @property
    def names(self) -> Sequence[str]:
        """Long names are cut short, so that the scores fit the screen too."""
        names = [Text(name) for name in self.record.players]
        for name in names:
            name.truncate(_LONGEST_NAME, overflow="ellipsis")
        return [name.plain for name in names]

    @staticmethod
    def fits(rules: Rules) -> bool:
        width = max(_LEAST_SEAT_WIDTH * rules.players, _HAND_CARD_WIDTH * rules.hand_size + 6)
        can_draw = screen().color_system and not (screen().no_color or screen().legacy_windows)
        roomy = screen().width > width and screen().height >= _HEIGHT
        return bool(can_draw and roomy and typed.at_a_terminal())

    @contextmanager
    def open(self, seats: Sequence[str]) -> Iterator[None]:
        self._news, self._answer = self.opponents(seats), prose(Message("play.welcome"), "dim")
        with screen().screen(hide_cursor=False):
            self._is_open = True
            yield
        if self.record.game.over:
            self.show_summary(latest=None)

    def tell(self, message: Message) -> None:
        if self._is_open:
            self._answer = prose(message)
        else:
            super().tell(message)

    def tell_before_a_wait(self, message: Message) -> None:
        self.tell(message)
        self._draw(self.deal.trick)

    def refuse(self, message: Message) -> None:
        self._answer = prose(message, "bold magenta")

    def deal_begins(self) -> None:
        """The next drawing shows it."""

    def your_move(self) -> None:
        """The next drawing shows it."""

    def waiting(self) -> None:
        if self.deal.phase == "play":
            self._draw(self.deal.trick)
            time.sleep(_SECONDS_A_CARD)

    def cards_arrive(self) -> None:
        self._news = self.received()

    def card_played(self, *, wins_widow: bool) -> None:
        if not self.deal.trick.cards:
            self._news = self.taking(self.deal.tricks[-1])
            self._draw(self.deal.tricks[-1])
            time.sleep(_SECONDS_A_TRICK)

    def claimed(self) -> None:
        self._news = claim_words(self.deal, self.names)
        if self.deal.turn != self.seat:
            self._draw(self.deal.trick)
            time.sleep(_SECONDS_A_CLAIM)

    def undone(self) -> None:
        self._news = Message("play.undone")

    def ask(self, tray: Sequence[Card]) -> str:
        self._draw(self.deal.trick, tray)
        self._answer = Text()
        return super().ask(tray)

    def deal_ends(self) -> None:
        self._news = ""
        if self.record.game.over:
            return
        screen().clear()
        room = screen().height - self.deal.rules.players - _OTHER_SUMMARY_LINES
        self.show_summary(latest=max(1, min(room, _DEALS_IN_SUMMARY)))
        self._wait(Message("play.enter-for-next"))

    def show_page(self, page: str) -> None:
        # On the ordinary screen, which can scroll.
        screen().set_alt_screen(False)
        try:
            screen().print()
            super().show_page(page)
            self._wait(Message("play.enter-to-return"))
        finally:
            screen().set_alt_screen(True)

    def _wait(self, message: Message) -> None:
        screen().print()
        if typed.command_in(typed.read_line(f"{words(message)} > ")) == "quit":
            raise EOFError

    def _draw(self, trick: Trick, tray: Sequence[Card] = ()) -> None:
        width = min(screen().width - 1, _WIDEST)
        goal = Text(words(Message("common.fewest-wins")))
        title = Text(words(rules_title(self.record.preset, self.deal.rules)))
        title.truncate(width - goal.cell_len - 2, overflow="ellipsis", pad=True)
        with screen():  # one write, so nothing flickers
            screen().clear()
            self._print([Text.assemble(title, "  ", goal, style="dim"), self._status(trick)])
            if notes := [*self.on_the_table()]:
                line = prose(" · ".join(map(words, notes)))
                line.truncate(width, overflow="ellipsis")
                self._print([line])
            self._print_cards(self._felt(trick, width))
            self._print(_two_lines(prose(self._news), width))
            if self.deal.phase == "choose" and self.deal.turn == self.seat:
                self._print([*(prose(line, "bold") for line in self.moon_choices()), Text()])
            else:
                self._print_cards(padded(row, width, "centre") for row in self._hand(tray))
            self._print(_two_lines(self._answer, width))

    def _print(self, lines: Iterable[Text]) -> None:
        screen().print(Text("\n").join(lines), soft_wrap=True)

    def _print_cards(self, rows: Iterable[Text]) -> None:
        """Many Japanese terminals draw a suit two cells wide, so each is set in place by itself."""
        for row in rows:
            suits = {found.start(): row[found.start()] for found in _SUIT.finditer(row.plain)}
            row.plain = _SUIT.sub(" ", row.plain)
            screen().print(row, end="", soft_wrap=True)
            for place, suit in suits.items():
                screen().control(Control.move_to_column(cell_len(row.plain[:place])))
                screen().print(suit, end="")
            screen().print()

    def _status(self, trick: Trick) -> Text:
        status = [self.heading()]
        if self.deal.phase != "pass":
            status += self.state_of_play()
            if trick is not self.deal.trick:
                done, tricks = len(self.deal.tricks), self.deal.rules.hand_size
                status[1] = Message("play.trick", trick=done, tricks=tricks)
        return Text(" · ".join(map(words, status)), "bold")

    def _felt(self, trick: Trick, width: int) -> Iterator[Text]:
        players = self.deal.rules.players
        room = width // players
        clockwise = [(self.seat + step) % players for step in range(players)]
        for cells in zip(*(self._place(seat, trick) for seat in clockwise), strict=True):
            for cell in cells:
                cell.truncate(room - 1, overflow="ellipsis")
            row = padded(Text().join(padded(cell, room, "centre") for cell in cells), width)
            row.style = _FELT
            yield row

    def _place(self, seat: int, trick: Trick) -> list[Text]:
        """Returns a seat's column: its name, its points, and its card in the trick."""
        deal, rules = self.deal, self.deal.rules
        to_play = seat == deal.turn and trick is deal.trick
        total = Message("play.seat-total", points=points_text(rules, deal.totals[seat]))
        seen = deal.points_seen_by(self.seat)[seat]
        taken = Message("play.seat-taken", points=points_text(rules, seen))
        face, note = [Text()] * 2 + [Text("..." if to_play else "")] + [Text()] * 2, Text()
        if seat in trick.seats:
            winning = seat == trick.winner
            face = _large_face(trick.cards[trick.seats.index(seat)], marked=winning)
            if winning:
                key = "play.mark-winning" if trick is deal.trick else "play.mark-takes"
                note = Text(words(Message(key)), _GOLD)
            elif seat == trick.seats[0]:
                note = Text(words(Message("play.mark-led")), _FAINT_ON_FELT)
        if deal.phase == "pass" and seat == (self.seat + deal.pass_offset) % rules.players:
            face[2] = Text(words(Message("play.mark-receiver")), _GOLD)
        name = Text(self.names[seat], _GOLD if to_play else "bold")
        points = [Text(words(each), _FAINT_ON_FELT) for each in (total, taken)]
        return [self._side(seat), name, *points, Text(), *face, note, Text()]

    def _side(self, seat: int) -> Text:
        """Marks the person's partners, and tells the other sides apart where there are two."""
        rules = self.deal.rules
        side = (seat - self.seat) % len(rules.sides)
        if side == 0 and seat != self.seat:
            return Text(words(Message("play.mark-partner")), _GOLD)
        if side and rules.teams > 2:
            return Text(words(Message("play.mark-side", number=side + 1)), _FAINT_ON_FELT)
        return Text()

    def _hand(self, tray: Sequence[Card]) -> list[Text]:
        """Returns two rows of cards and a row of marks. Cards that cannot go are dimmed."""
        view, rows = self.view, [Text(), Text(), Text()]
        has_played = len(view.hand) < view.rules.hand_size
        arrived = () if has_played else view.received
        marked = dict.fromkeys(arrived, "+") | dict.fromkeys(tray, "^")
        for place, card in enumerate(view.hand):
            dimmed = bool(view.legal) and card not in view.legal
            paper = _DIMMED_PAPER if dimmed else _MARKED_PAPER if card in marked else _PAPER
            new_suit = place and card.suit != view.hand[place - 1].suit
            mark = marked.get(card, "")
            cells = [
                Text(f"{card.label[1:]:^3}", _ink(card, paper)),
                Text(f"{card.label[0]:^3}", _ink(card, paper)),
                Text(f"{mark:^3}", "bold"),
            ]
            for row, cell in zip(rows, cells, strict=True):
                row.append("  " if new_suit else " ").append(cell)
        return rows


def _ink(card: Card, paper: str) -> str:
    return f"bold {'color(160)' if is_red(card) else 'color(16)'} on {paper}"


def _large_face(card: Card, *, marked: bool) -> list[Text]:
    suit, rank, width = card.label[0], card.label[1:], _TRICK_CARD_WIDTH
    rows = [f" {rank}".ljust(width), "", suit, "", f"{rank} ".rjust(width)]
    ink = _ink(card, _MARKED_PAPER if marked else _PAPER)
    return [Text(row.center(width), ink) for row in rows]


def _two_lines(text: Text, width: int) -> list[Text]:
    """Returns at least two lines, so that what is below does not jump."""
    lines = [prose(line, str(text.style)) for line in wrapped(text.plain, width)]
    return lines + [Text()] * (2 - len(lines))
