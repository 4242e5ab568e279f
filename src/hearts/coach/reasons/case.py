"""The move that a reason explains, and the facts that it can use. Sets of cards are masks."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeAlias

from hearts.bots.knowledge import Knowledge, each, suit_mask
from hearts.coach.reasons.causes import Gain
from hearts.coach.rollouts import Rollouts
from hearts.coach.verdicts import Move
from hearts.core import laws
from hearts.core.cards import DECK, Card
from hearts.core.laws import above, below
from hearts.core.view import View
from hearts.locales import Message

# A card is high or low when its `Case.height` is past these.
HIGH, LOW = 0.6, 0.3
FEW_GUARDS = 3


class Case(Knowledge):
    """A move, and the one rival that it is set against, which is empty if there is none.

    In a review the rival was played, and is `cost` points worse. In a hint it is the likeliest
    other choice, and `cost` is 0.
    """

    def __init__(
        self, view: View, move: Move, rival: Move, rollouts: Rollouts | None, cost: float
    ) -> None:
        super().__init__(view)
        self.move, self.rival_move, self.rollouts, self.cost = move, rival, rollouts, cost
        self.card = move[0]

    @property
    def other(self) -> Card:
        """Gives the rival's card."""
        return self.rival_move[0]

    def rival(self, fits: Callable[[Card], object]) -> Card | None:
        """Returns the rival's card if it `fits`."""
        return self.other if fits(self.other) else None

    @cached_property
    def gain(self) -> Gain | None:
        if not (self.rollouts and self.rival_move):
            return None
        return Gain(self, self.rollouts.of(self.move), self.rollouts.of(self.rival_move))

    # A card

    def points(self, card: Card) -> int:
        return self.laws.points[card.index]

    def out(self, card: Card) -> int:
        """Returns the cards of this card's suit that the others may hold."""
        return self.in_hands & suit_mask(card.index)

    def held(self, card: Card) -> int:
        """Returns the seat's own cards of this card's suit."""
        return self.hand & suit_mask(card.index)

    def lower_out(self, card: Card) -> int:
        return laws.count(self.in_hands & below(card.index))

    def higher_out(self, card: Card) -> int:
        return laws.count(self.in_hands & above(card.index))

    def height(self, card: Card) -> float:
        """Returns the share of the others' cards in its suit that this card beats."""
        return self.lower_out(card) / max(1, laws.count(self.out(card)))

    def is_exit(self, card: Card) -> bool:
        """Tells whether the card would be sure to lose if it were led now."""
        return self.is_surely_held(self.out(card)) and not self.lower_out(card)

    def is_surely_held(self, cards: int) -> bool:
        """Tells whether one of these cards that are out must be in a hand, and not the widow."""
        return bool(cards & ~self.may_lie_in_widow) or laws.count(cards) > self.face_down

    def is_queen(self, card: Card) -> bool:
        """A queen is any card that decides a deal, as ♠Q does."""
        return bool(self.heavy & card.bit)

    def queen_under(self, card: Card) -> Card | None:
        """Returns the queen still out that this card would take, if there is one."""
        return self.costliest(self.in_hands & self.heavy & below(card.index))

    def buried_queen_under(self, card: Card) -> Card | None:
        """Returns a queen that this card would take, but that is known to lie in the widow."""
        buried = self.widow | self.unseen & ~self.in_hands
        queens = 0 if self.queen_under(card) else buried & self.heavy & below(card.index)
        return self.costliest(queens)

    def guards(self, card: Card) -> int:
        """Returns the seat's cards of the suit that are lower than every queen still to come."""
        queens = self.heavy & (self.hand | self.in_hands) & suit_mask(card.index)
        return self.hand & below(laws.lowest(queens)) if queens else 0

    def costliest(self, cards: int) -> Card | None:
        return max((DECK[index] for index in each(cards)), key=self.points, default=None)

    def dangers(self) -> list[Card]:
        """Lists the queens in the hand, and then the cards that could take one."""
        hand = self.view.hand
        return [*filter(self.is_queen, hand), *filter(self.queen_under, hand)]

    # The trick

    @property
    def winner(self) -> Card:
        return DECK[self.winning_card]

    @property
    def on_table(self) -> int:
        """Gives the trick's points so far."""
        return laws.points_of(self.laws, self.trick)

    def scores(self, card: Card) -> bool:
        """Tells whether the trick would hold a penalty card once this card is played."""
        return bool((self.trick | card.bit) & self.laws.penalty_cards)

    def beats(self, card: Card) -> bool:
        return bool(self.beating & card.bit)

    def is_sure_to_win(self, card: Card) -> bool:
        return self.beats(card) and not self.may_follow(above(card.index))

    def may_follow(self, cards: int) -> bool:
        """Tells whether a later seat might hold one of these cards."""
        return any(self.may_hold[seat] & cards for seat in self.yet_to_play)

    def discarder(self, card: Card) -> int | None:
        """Returns a later opponent who is void in the card's suit and may discard points on it."""
        for seat in self.yet_to_play if self.view.tricks else ():
            is_void = self.is_void(seat, laws.suit_of(card.index))
            if is_void and self.may_hold[seat] & self.laws.penalty_cards and not self.is_ours(seat):
                return seat
        return None

    # The widow

    @property
    def widow_is_a_risk(self) -> bool:
        """Tells whether the widow is still to be taken, and may hold a penalty card."""
        cards = self.widow | self.may_lie_in_widow
        return self.view.widow_taker is None and bool(cards & self.laws.penalty_cards)

    def brings_widow(self, card: Card) -> bool:
        """Tells whether a risky widow is sure to go with the trick once this card is played."""
        trick = self.trick | card.bit
        return self.widow_is_a_risk and laws.takes_the_widow(self.laws, trick, self.played)

    def may_hide_points(self, seat: int) -> bool:
        """Tells whether the seat's side took a widow whose hidden cards may be penalty cards."""
        taker = self.view.widow_taker
        has_it = taker is not None and laws.are_partners(self.laws, seat, taker)
        return has_it and bool(self.may_lie_in_widow & self.laws.penalty_cards)


Reason: TypeAlias = Callable[[Case], Message | None]


def first_of(reasons: Iterable[Reason], case: Case) -> Message | None:
    return next(filter(None, (reason(case) for reason in reasons)), None)
