"""A move to argue for, and the facts that reasons are made of. Sets of cards are masks."""

from collections.abc import Callable, Sequence

from hearts.bots.knowledge import Knowledge, each
from hearts.coach.trials import Trials
from hearts.coach.verdicts import Move
from hearts.core import laws
from hearts.core.cards import DECK, Card
from hearts.core.laws import above, below
from hearts.core.view import View

HIGH, LOW = 0.6, 0.3
"""Of `Case.height`."""
FEW_GUARDS = 3

_WORTH_NAMING = 0.4


class Case(Knowledge):
    def __init__(
        self, view: View, move: Move, rivals: Sequence[Move], trials: Trials | None, cost: float
    ) -> None:
        super().__init__(view)
        self.move, self.rivals, self.trials, self.cost = move, rivals, trials, cost
        self.card = move[0]

    def rival(self, fits: Callable[[Card], object]) -> Card | None:
        """The most tempting other card that fits."""
        return next((rival[0] for rival in self.rivals if fits(rival[0])), None)

    def near_rival(self, fits: Callable[[Card], object]) -> Card | None:
        """As `rival`, leaving out other suits unless one was really played."""
        return self.rival(lambda card: (self.cost or card.suit == self.card.suit) and fits(card))

    def explains(self, points: float) -> bool:
        """Would a cause worth this much be a fair part of the cost?"""
        return points >= _WORTH_NAMING * self.cost

    # A card

    def points(self, card: Card) -> int:
        return self.laws.points[card.index]

    def out(self, card: Card) -> int:
        """The others' cards of its suit."""
        return self.unseen & suit_mask(card)

    def held(self, card: Card) -> int:
        """The seat's own cards of its suit."""
        return self.hand & suit_mask(card)

    def lower_out(self, card: Card) -> int:
        return laws.count(self.unseen & below(card.index))

    def higher_out(self, card: Card) -> int:
        return laws.count(self.unseen & above(card.index))

    def height(self, card: Card) -> float:
        """The share of its suit still out that it beats."""
        return self.lower_out(card) / max(1, laws.count(self.out(card)))

    def is_exit(self, card: Card) -> bool:
        """Led now, it would be sure to lose."""
        return bool(self.out(card)) and not self.lower_out(card)

    def is_queen(self, card: Card) -> bool:
        """A queen is any card that decides a deal, as ♠Q does."""
        return bool(self.heavy & card.bit)

    def queen_under(self, card: Card) -> Card | None:
        """The queen still out that this card would take."""
        return self.costliest(self.unseen & self.heavy & below(card.index))

    def guards(self, card: Card) -> int:
        """The seat's cards of the suit that lie under every queen still to come."""
        queens = self.heavy & (self.hand | self.unseen) & suit_mask(card)
        return self.hand & below(laws.lowest(queens)) if queens else 0

    def costliest(self, cards: int) -> Card | None:
        return max((DECK[index] for index in each(cards)), key=self.points, default=None)

    def dangers(self) -> list[Card]:
        """The queens in the hand, then the cards that could take one."""
        hand = self.view.hand
        return [*filter(self.is_queen, hand), *filter(self.queen_under, hand)]

    # The trick

    @property
    def winner(self) -> Card:
        return DECK[self.winning_card]

    @property
    def on_table(self) -> int:
        """The trick's points so far."""
        return laws.points_of(self.laws, self.trick)

    def beats(self, card: Card) -> bool:
        return bool(self.beating & card.bit)

    def is_sure_to_win(self, card: Card) -> bool:
        return self.beats(card) and not self.may_follow(above(card.index))

    def may_follow(self, cards: int) -> bool:
        """Might a later seat hold one of these cards?"""
        return any(self.may_hold[seat] & cards for seat in self.yet_to_play)

    def thrower(self, card: Card) -> int | None:
        """A later seat that has none of the card's suit, and may throw points on it."""
        for seat in self.yet_to_play if self.view.tricks else ():
            is_void = self.is_void(seat, laws.suit_of(card.index))
            if is_void and self.may_hold[seat] & self.laws.penalty_cards:
                return seat
        return None


def suit_mask(card: Card) -> int:
    return laws.whole_suit(laws.suit_of(card.index))
