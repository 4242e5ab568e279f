"""A puzzle's position as one short text. It holds the solver's view, and so no hidden card."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_letters

from hearts.core import laws
from hearts.core.cards import DECK, Card, cards_in, mask_of
from hearts.core.presets import DEFAULT_PRESET
from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.core.view import Trick, View

PRESET = DEFAULT_PRESET
RULES = Rules.preset(PRESET)
SOLVER = 0


def letters(cards: Iterable[Card]) -> str:
    """Writes each card as one letter."""
    return "".join(ascii_letters[card.index] for card in cards)


def cards_of(text: str) -> tuple[Card, ...]:
    return tuple(DECK[ascii_letters.index(letter)] for letter in text)


@dataclass(frozen=True, slots=True)
class Position:
    """One card is to be chosen: the card to play, or the last card of a pass.

    A whole pass has hundreds of rivals, of which several are always about as good.
    """

    view: View
    given: tuple[Card, ...] = ()
    """The cards of the pass that are already chosen."""

    @property
    def choices(self) -> tuple[Card, ...]:
        return tuple(card for card in self.view.legal if card not in self.given)

    def move(self, card: Card) -> tuple[Card, ...]:
        return tuple(sorted((*self.given, card)))

    @property
    def text(self) -> str:
        """The seats are turned so that the solver's is the first."""
        view, seat = self.view, self.view.seat
        first_trick = (*view.tricks, view.trick)[0]
        opener = (first_trick.seats[0] - seat) % RULES.players if view.played else SOLVER
        numbers = (view.number, opener, *view.totals[seat:], *view.totals[:seat])
        cards = (view.hand, self.given or view.passed, view.received, view.played)
        return "/".join((*map(str, numbers), *map(letters, cards)))

    @classmethod
    def read(cls, text: str) -> "Position":
        fields = text.split("/")
        number, opener, *totals = map(int, fields[:-4])
        hand, passed, received, played = map(cards_of, fields[-4:])
        *tricks, trick = _tricks(opener, played)
        is_pass = not received
        legal = laws.legal_cards(RULES.laws, mask_of(hand), trick.led, mask_of(played))
        view = View(
            seat=SOLVER,
            start=Standing(RULES, tuple(totals), number),
            phase="pass" if is_pass else "play",
            turn=None if is_pass else SOLVER,
            hand=hand,
            legal=hand if is_pass else cards_in(legal),
            passed=() if is_pass else passed,
            received=received,
            tricks=tuple(tricks),
            trick=trick,
            pass_size=RULES.pass_count if is_pass else 0,
        )
        return cls(view, passed if is_pass else ())


def _tricks(leader: int, played: tuple[Card, ...]) -> list[Trick]:
    """Returns the finished tricks, and then the one on the table."""
    tricks, players = [], RULES.players
    for first in range(0, len(played) + 1, players):
        cards = played[first : first + players]
        tricks.append(Trick(tuple((leader + step) % players for step in range(len(cards))), cards))
        leader = tricks[-1].winner or 0
    return tricks
