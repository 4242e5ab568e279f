"""The lesson: a tiny deal is played by the real rules, and judged by what comes of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from hearts.core.cards import DECK, Card
from hearts.core.deal import Deal
from hearts.core.errors import illegal
from hearts.core.options import OPTIONS
from hearts.core.rules import Rules
from hearts.learn.lesson_games import GAMES
from hearts.learn.lesson_judges import LEARNER
from hearts.learn.lesson_scenes import PARTS, Part, Scene
from hearts.locales import Argument, Message

SCENES = {scene.name: (part, scene) for part in reversed(PARTS + GAMES) for scene in part.scenes}
"""A scene that several parts share is played under the preset of the first."""

_PLAIN = {"passing": "none", "opening": "rotate", "moon": "off"}


class _ShortDeck(Rules):
    """Rules with all but a few cards taken out, which is more than `removed` allows."""

    def __init__(self, rules: Rules, cards: Iterable[Card]) -> None:
        removed = tuple(sorted(set(DECK) - set(cards)))
        vars(self).update({name: getattr(rules, name) for name in OPTIONS}, removed=removed)


@dataclass(frozen=True, slots=True)
class Verdict:
    right: bool
    text: Message
    keep: int
    """How many of the learner's moves stand when they try again."""


class Attempt:
    """One scene, from the deal to its verdict. The opponents move by themselves."""

    def __init__(self, part: Part, scene: Scene) -> None:
        self.scene = scene
        self.rules = Rules.preset(part.preset, **{**_PLAIN, **scene.options})
        """These rules have the whole deck, and are the ones that the page shows."""
        self._hands = [[Card(text) for text in hand.split()] for hand in scene.hands]
        widow = [Card(text) for text in scene.widow.split()]
        self.deal = Deal(
            _ShortDeck(self.rules, chain(widow, *self._hands)),
            self._hands,
            widow=widow,
            number=scene.leader,
            totals=scene.totals,
            carry=scene.carry,
        )
        self.verdict: Verdict | None = None
        self._moves = self._last_choice = 0
        self._let_others_play()

    @property
    def words(self) -> tuple[Message, Message]:
        """The idea, and what to do about it now."""
        name = self.scene.name
        if self._moves > (self.verdict is not None):
            return Message(f"scene.{name}-then"), Message(f"scene.{name}-then-task")
        return Message(f"scene.{name}-idea"), Message(f"scene.{name}-task")

    def move(self, cards: Sequence[Card]) -> None:
        """Makes the learner's pass, or plays their one card."""
        if self.verdict:
            raise illegal("deal-over")
        deal = self.deal
        if deal.phase == "pass" or len(cards) != 1:
            deal.pass_cards(LEARNER, cards)
            self._last_choice = self._moves
            for seat in deal.to_move:
                kept = [card for card in self._hands[seat] if card in deal.hand(seat)]
                deal.pass_cards(seat, kept[-len(cards) :])
        else:
            # After a bad pass it is too late, whichever card is played.
            if len(deal.legal_cards()) > 1 and not deal.pass_offset:
                self._last_choice = self._moves
            deal.play(cards[0])
        self._moves += 1
        self._judge()
        self._let_others_play()

    def _let_others_play(self) -> None:
        deal = self.deal
        while not self.verdict and deal.turn not in (None, LEARNER):
            assert deal.turn is not None
            held = deal.hand(LEARNER)
            traps = [Card(lead) for kept, lead in self.scene.traps.items() if Card(kept) in held]
            legal = deal.legal_cards()
            deal.play(next(card for card in (*traps, *self._hands[deal.turn]) if card in legal))
            self._judge()

    def _judge(self) -> None:
        right = None if self.deal.trick.cards else self.scene.judge(self.deal)
        if right is not None:
            outcome = "right" if right else "wrong"
            text = Message(f"scene.{self.scene.name}-{outcome}", **self._last_trick())
            self.verdict = Verdict(right, text, self._last_choice)

    def _last_trick(self) -> dict[str, Argument]:
        if not self.deal.tricks:
            return {}
        trick = self.deal.tricks[-1]
        assert trick.winning_card is not None
        return {
            "card": trick.cards[trick.seats.index(LEARNER)],
            "best": trick.winning_card,
            "name": Message(f"level.name-{trick.winner}"),
            "points": sum(map(self.rules.points_of, trick.cards)),
        }
