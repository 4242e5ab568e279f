"""The game told line by line, for pipes, screen readers and plain terminals."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.text import Text

from hearts.bots import LEVELS
from hearts.cli import console
from hearts.cli.console import screen, words
from hearts.cli.drawing import card_text, cards_text, show_columns, show_heading, show_prose
from hearts.cli.options import rules_title
from hearts.cli.rules import show_sections
from hearts.cli.scoreboard import claim_words, remarks, show_game_scores, side_name, widow_words
from hearts.cli.terminal import typed
from hearts.core import laws
from hearts.core.cards import Card, mask_of
from hearts.core.deal import Deal
from hearts.core.record import Record
from hearts.core.view import MOON_WAYS, Trick, View
from hearts.core.wording import pass_direction, points_text
from hearts.locales import Message

_HELP = ("hint", "auto", "claim", "undo", "last", "score", "rules", "quit")


class Narrator:
    """It is told what has just happened, and shows what the person's seat may know."""

    def __init__(self, record: Record, seat: int) -> None:
        self.record, self.seat = record, seat

    @property
    def deal(self) -> Deal:
        return self.record.game.deal

    @property
    def view(self) -> View:
        return self.deal.view(self.seat)

    @property
    def names(self) -> Sequence[str]:
        return self.record.players

    @contextmanager
    def open(self, seats: Sequence[str]) -> Iterator[None]:
        show_prose(rules_title(self.record.preset, self.deal.rules), "bold")
        self.tell(self.opponents(seats))
        if (rules := self.deal.rules).teams:
            sides = [side_name(rules, self.names, side) for side in range(rules.teams)]
            self.tell(Message("play.sides", sides=sides))
        self.tell(Message("play.welcome"))
        yield

    def tell(self, message: Message) -> None:
        show_prose(message)

    def tell_before_a_wait(self, message: Message) -> None:
        self.tell(message)

    def refuse(self, message: Message) -> None:
        console.warn(message)

    def deal_begins(self) -> None:
        show_heading(self.heading())
        for note in self.on_the_table():
            self.tell(note)
        self._show_trick_so_far()

    def waiting(self) -> None:
        """An opponent is about to move."""

    def cards_arrive(self) -> None:
        self.tell(self.received())
        self._show_trick_so_far()

    def card_played(self, *, wins_widow: bool) -> None:
        trick = self.deal.trick if self.deal.trick.cards else self.deal.tricks[-1]
        self._show_play(trick, len(trick.cards) - 1)
        if not self.deal.trick.cards:
            self.tell(self.taking(trick))
            # After the last trick, the summary or the choice of a moon shows the widow.
            if wins_widow and self.deal.phase == "play":
                self.tell(self.widow())
            self._show_trick_so_far()

    def claimed(self) -> None:
        self.tell(claim_words(self.deal, self.names))

    def undone(self) -> None:
        self.tell(Message("play.undone"))
        self._show_trick_so_far()

    def your_move(self) -> None:
        view = self.view
        if view.phase == "choose":
            for line in (*self.on_the_table(), *self.moon_choices()):
                self.tell(line)
            return
        rows = [[Text(words(Message("table.hand"))), cards_text(view.hand)]]
        if view.legal != view.hand:
            label = Message("play.may-pass" if view.phase == "pass" else "play.may-play")
            rows.append([Text(words(label)), cards_text(view.legal)])
        show_columns(rows)

    def ask(self, tray: Sequence[Card]) -> str:
        return typed.read_line(f"{words(self.question(tray))} > ")

    def deal_ends(self) -> None:
        screen().print()
        self.show_summary(latest=None if self.record.game.over else 1)

    def show_page(self, page: str) -> None:
        if page == "rules":
            show_sections(self.deal.rules)
        elif page == "score":
            show_game_scores(self.record.game, self.names)
            taken = [points_text(self.deal.rules, n) for n in self.deal.points_seen_by(self.seat)]
            pairs = [f"{name} {points}" for name, points in zip(self.names, taken, strict=True)]
            show_prose(Message("play.taken-so-far", points=pairs), indent=2)
            for note in self.on_the_table():
                show_prose(note, indent=2)
        elif page == "last":
            self._show_last_trick()
        else:
            show_prose(Message("play.help-cards"))
            rows = [
                [Text(name, "cyan"), Text(words(Message(f"play.help-{name}")))] for name in _HELP
            ]
            show_columns(rows)

    def show_summary(self, *, latest: int | None) -> None:
        game, rules = self.record.game, self.deal.rules
        show_prose(Message("play.deal-over", deal=self.deal.number + 1), "bold")
        piles = [filter(rules.points_of, self.deal.taken(seat)) for seat in range(rules.players)]
        show_columns(list(zip(self.names, map(cards_text, piles), strict=True)))
        screen().print()
        for remark in remarks(self.deal, self.names):
            show_prose(remark, "bold magenta")
        show_game_scores(game, self.names, latest=latest)
        if self.seat in game.winners:
            show_prose(Message("play.well-played"), "bold green")

    def _show_last_trick(self) -> None:
        if not self.deal.tricks:
            show_prose(Message("play.no-trick-yet"))
            return
        trick = self.deal.tricks[-1]
        plays = zip(trick.seats, trick.cards, strict=True)
        show_columns([[self.names[seat], card_text(card)] for seat, card in plays])
        show_prose(self.taking(trick))

    def _show_trick_so_far(self) -> None:
        if self.deal.phase == "play":
            show_heading(" · ".join(map(words, self.state_of_play())), "bold")
        for place in range(len(self.deal.trick.cards)):
            self._show_play(self.deal.trick, place)

    def _show_play(self, trick: Trick, place: int) -> None:
        name = self.names[trick.seats[place]]
        screen().print(Text.assemble(f"  {name}: ", card_text(trick.cards[place])))

    # What both displays say

    def opponents(self, seats: Sequence[str]) -> Message:
        others = [(self.seat + step) % len(seats) for step in range(1, len(seats))]
        listed = [
            Message("play.opponent", name=self.names[seat], level=_level(seats[seat]))
            for seat in others
        ]
        return Message("play.opponents", opponents=listed)

    def heading(self) -> Message:
        deal = self.deal
        direction = pass_direction(deal.rules.players, deal.pass_offset)
        if deal.pass_offset or not any(deal.rules.pass_offsets):
            return Message("play.deal", deal=deal.number + 1)
        return Message("play.deal-with", deal=deal.number + 1, note=direction)

    def on_the_table(self) -> Iterator[Message]:
        if self.deal.widow:
            yield self.widow()
        if self.deal.carry:
            yield Message("play.carry", carry=self.deal.carry)

    def widow(self) -> Message:
        return widow_words(self.deal, self.names, self.seat)

    def moon_choices(self) -> Iterator[Message]:
        """Yields a line for each way to score the person's moon, with what it would lead to."""
        rules = self.deal.rules
        is_sun = laws.is_sun(rules.laws, self.view.piles, self.seat)
        worth = rules.laws.moon_points * (2 if is_sun else 1)
        for way in MOON_WAYS:
            after = self.view.moon_result(way).after
            points = points_text(rules, worth if way == "others" else -worth)
            line = Message(f"play.moon-{way}", points=points)
            if after.over:
                key = "play.moon-wins" if self.seat in after.winners else "play.moon-loses"
                line = Message(key, choice=line)
            yield line

    def state_of_play(self) -> Iterator[Message]:
        view, numbers = self.view, self.deal.rules.laws
        trick = min(len(view.tricks) + 1, numbers.hand_size)
        yield Message("play.trick", trick=trick, tricks=numbers.hand_size)
        if numbers.penalty_cards & laws.QUEEN_OF_SPADES:
            if mask_of(view.widow) & laws.QUEEN_OF_SPADES:
                yield Message("play.queen-in-widow")
            else:
                gone = mask_of(view.played) & laws.QUEEN_OF_SPADES
                yield Message("play.queen-gone" if gone else "play.queen-out")
        if numbers.breakers:
            yield Message("play.broken" if self.deal.hearts_may_be_led else "play.unbroken")

    def received(self) -> Message:
        giver = (self.seat - self.deal.pass_offset) % self.deal.rules.players
        cards = self.view.second_received or self.view.received
        return Message("play.received", name=self.names[giver], cards=cards)

    def taking(self, trick: Trick) -> Message:
        assert trick.winner is not None
        assert trick.winning_card is not None
        cost = sum(map(self.deal.rules.points_of, trick.cards))
        taken = Message(
            "play.taken",
            name=self.names[trick.winner],
            card=trick.winning_card,
            suit=Message(f"common.suit-{trick.cards[0].suit}"),
        )
        points = points_text(self.deal.rules, cost)
        return Message("play.taken-for", taken=taken, points=points) if cost else taken

    def question(self, tray: Sequence[Card]) -> Message:
        view, players = self.view, self.deal.rules.players
        if view.phase == "choose":
            return Message("play.ask-moon")
        if view.phase == "pass":
            count = view.pass_size - len(tray)
            if tray:
                return Message("play.ask-pass-more", count=count, cards=tray)
            name = self.names[(self.seat + view.pass_offset) % players]
            direction = pass_direction(players, view.pass_offset)
            key = "play.ask-second-pass" if view.received else "play.ask-pass"
            return Message(key, count=count, name=name, direction=direction)
        if self.deal.can_claim:
            return Message("play.ask-claim")
        if len(view.legal) == 1:
            return Message("play.ask-forced", card=view.legal[0])
        if not view.trick.cards:
            return Message("play.ask-lead")
        suit = view.trick.cards[0].suit
        key = "play.ask-follow" if view.legal[0].suit == suit else "play.ask-discard"
        return Message(key, suit=Message(f"common.suit-{suit}"))


def _level(bot: str) -> Message | str:
    """An outside bot goes by its own name."""
    return Message(f"level.{bot}") if bot in LEVELS else bot
