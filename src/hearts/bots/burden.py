"""The points that a hand is likely to attract in the tricks to come, by rules of thumb."""

from hearts.bots.knowledge import SUITS, Knowledge, each
from hearts.bots.tuning import Weights
from hearts.core import laws
from hearts.core.laws import above, below

# With so many cards of a suit for each opponent, nobody is expected to be short of it.
_PLENTY = 3.3


class Burden:
    """Weighs the hands that a seat might be left with."""

    def __init__(self, know: Knowledge, weights: Weights) -> None:
        self._know = know
        self._weights = weights
        self._holdings: dict[tuple[int, int], float] = {}
        self._opponents = len(know.others)

    def of(self, hand: int) -> float:
        weights, unseen = self._weights, self._know.unseen
        total, kept = 0.0, 1.0
        for suit in SUITS:
            held = hand & laws.whole_suit(suit)
            if (suit, held) not in self._holdings:
                self._holdings[suit, held] = self._holding(suit, held)
            total += self._holdings[suit, held]
            # A short suit will let bad cards go, as long as the others have it to lead.
            rounds = laws.count(unseen & laws.whole_suit(suit)) / self._opponents
            kept *= 1 - weights.void * weights.void_decay ** laws.count(held) * min(1, rounds / 2)
        return total * kept + self._bonus(hand)

    def of_the_lead(self, hand: int) -> float:
        """What it costs to be on lead with this hand: much, if no card can give the lead away."""
        know = self._know
        if not hand:
            return 0.0
        stuck = min(self._height(card) for card in each(hand & ~know.heavy or hand))
        at_stake = laws.points_of(know.laws, (know.unseen | hand) & know.laws.penalty_cards)
        return at_stake * (self._weights.lead + self._weights.stuck * stuck**2)

    def _height(self, card: int) -> float:
        """From 0 for the lowest card left in its suit to 1 for the highest."""
        lower = laws.count(self._know.unseen & below(card))
        higher = laws.count(self._know.unseen & above(card))
        return lower / (lower + higher) if higher else 1.0

    def _holding(self, suit: int, held: int) -> float:
        """One suit's burden. Each card is covered by the lower ones, which can be played first."""
        know, weights, points = self._know, self._weights, self._know.laws.points
        out = know.unseen & laws.whole_suit(suit)
        penalties = know.unseen & know.laws.penalty_cards
        elsewhere = laws.points_of(know.laws, penalties & ~out)
        if not out:
            own = laws.points_of(know.laws, held & know.laws.penalty_cards)
            return weights.own_floor * own + weights.dead * elsewhere * laws.count(held) / 4

        trick = self._price_of_a_trick(suit, elsewhere)
        total, cover, guards = 0.0, 1.0, 0
        for card in each(held):
            height = self._height(card)
            exposed = height**weights.height * cover
            total += exposed * trick
            if know.heavy >> card & 1:
                risk = weights.own_points * (0.5 + 0.5 * height) * weights.own_guard**guards
                total += points[card] * (weights.own_floor + risk * bool(height))
            elif points[card] > 0:
                total += points[card] * (weights.own_floor + weights.suit_points * exposed)
            if heavier := out & know.heavy & below(card):
                risk = weights.caught * weights.caught_guard**guards
                total += laws.points_of(know.laws, heavier) * risk
            elif not know.heavy >> card & 1:
                guards += 1
            cover *= 1 - weights.guard * (1 - height) ** 0.5
        if know.view.phase == "pass":
            # Low spades guard against a queen that may yet arrive.
            coming = laws.points_of(know.laws, out & know.heavy)
            total += weights.pass_guard * coming * weights.own_guard**guards
        return total

    def _price_of_a_trick(self, suit: int, points_elsewhere: int) -> float:
        """The points that would follow suit or be discarded, on a later trick in this suit."""
        know, weights = self._know, self._weights
        out = know.unseen & laws.whole_suit(suit)
        length = laws.count(out)
        following = sum(not know.is_void(seat, suit) for seat in know.others)
        a_card = laws.points_of(know.laws, out & know.laws.penalty_cards & ~know.heavy) / length
        scarce = 1 - min(1.0, length * following / (_PLENTY * self._opponents**2))
        discarded = (weights.discards + weights.discards_late * scarce) / 2
        return weights.suit_points * a_card * min(following, length) + points_elsewhere * discarded

    def _bonus(self, hand: int) -> float:
        know, weights = self._know, self._weights
        total = 0.0
        for card in each(know.laws.bonus_cards & (hand | know.unseen)):
            if hand >> card & 1:
                guards = laws.count(hand & below(card))
                higher = laws.count(know.unseen & above(card))
                chance = weights.cash * 0.65**higher * (1 + 0.15 * min(guards, 3))
            else:
                chance = weights.catch * (2 - 2 * 0.5 ** laws.count(hand & above(card)))
            total += know.laws.points[card] * chance
        return total
