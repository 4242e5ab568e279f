"""Estimates the points that a hand will take in the tricks to come, for `medium`.

The weights were tuned by self-play. Most are shares of the points that they apply to. A *queen* is
any heavy card, and its *guards* are the lower cards of its suit in the same hand.
"""

from hearts.bots.knowledge import SUITS, Knowledge, each, suit_mask
from hearts.core import laws
from hearts.core.laws import above, below

_HEIGHT_POWER = 1.3  # how sharply risk rises with a card's rank among those left
_COVER = 0.46  # the share of that risk which each lower card removes
_FOLLOWING = 0.15  # for the hearts that would follow suit under a high card
_DISCARDS = 0.14  # for the points that others might discard on it
_LATE_DISCARDS = 0.028  # added to that as the suit runs out
_DEAD_SUIT = 0.0095  # for the points still out, when nobody can follow a card

_OWN_PENALTY = 0.04  # for any penalty card in the hand, however safe
_OWN_QUEEN = 0.16  # for a queen with no guards
_OWN_DECAY = 0.87  # the share of that risk which each guard leaves
_CATCH_QUEEN = 0.2  # for another's queen, when holding a bare ace or king above her
_CATCH_DECAY = 0.3  # the share of that risk which each guard leaves
_PASSED_QUEEN = 0.1  # for a queen that may arrive in the pass to no guards

_VOID = 0.14  # the share of the whole risk that a void removes
_VOID_DECAY = 0.61  # the share of that gain which each card of the suit leaves
_ON_LEAD = 0.003  # for the points still out, when holding the lead
_NO_EXIT = 0.12  # added to that when no card can lose the lead

_LAST_TRICK = 0.3  # for a widow that goes with the last trick, when holding no low card
_LAST_DECAY = 0.6  # the share of that risk which each trick before the last leaves

_CASH_BONUS = 0.52  # for a bonus card that is held and is the highest left
_CATCH_BONUS = 0.24  # for one that is out, when holding a higher card; a second adds half as much

# With so many cards of a suit for each opponent, nobody is expected to be short of it.
_PLENTY = 3.3


class HandRisk:
    """Estimates the risk of each hand that a seat might be left with after its move."""

    def __init__(self, know: Knowledge) -> None:
        self._know = know
        self._suit_risks: dict[tuple[int, int], float] = {}
        self._opponents = len(know.others)

    def of(self, hand: int) -> float:
        total, kept = 0.0, 1.0
        for suit in SUITS:
            held = hand & laws.whole_suit(suit)
            if (suit, held) not in self._suit_risks:
                self._suit_risks[suit, held] = self._suit_risk(suit, held)
            total += self._suit_risks[suit, held]
            # A short suit will let bad cards go, as long as the others have it to lead.
            rounds = laws.count(self._know.in_hands & laws.whole_suit(suit)) / self._opponents
            kept *= 1 - _VOID * _VOID_DECAY ** laws.count(held) * min(1, rounds / 2)
        return total * kept + self._bonus(hand)

    def of_the_lead(self, hand: int) -> float:
        """Returns the cost of being on lead with this hand, which is high if it has no exit."""
        know = self._know
        if not hand:
            return 0.0
        stuck = self._lowest_height(hand)
        return know.penalty_in(know.in_hands | hand) * (_ON_LEAD + _NO_EXIT * stuck**2)

    def last_trick_chance(self, hand: int, on_lead: float) -> float:
        """Estimates the chance that this hand takes the last trick, given that of its leading."""
        if not hand:
            return 0.0
        # Off lead, a card of a suit that nobody else has can win nothing.
        followed = all(self._know.in_hands & suit_mask(card) for card in each(hand))
        share = on_lead + (1 - on_lead) * _LAST_TRICK * followed
        return share * self._lowest_height(hand) * _LAST_DECAY ** (laws.count(hand) - 1)

    def _lowest_height(self, hand: int) -> float:
        return min(self._height(card) for card in each(hand & ~self._know.heavy or hand))

    def _height(self, card: int) -> float:
        """Returns a number from 0, for the lowest card left in its suit, to 1 for the highest."""
        lower = laws.count(self._know.in_hands & below(card))
        higher = laws.count(self._know.in_hands & above(card))
        return lower / (lower + higher) if higher else 1.0

    def _suit_risk(self, suit: int, held: int) -> float:
        """Sums the risks of one suit's cards. Each is covered by lower ones, which can go first."""
        know, points = self._know, self._know.laws.points
        out = know.in_hands & laws.whole_suit(suit)
        elsewhere = know.penalty_in(know.in_hands & ~out)
        if not out:
            dead = _DEAD_SUIT * elsewhere * laws.count(held) / 4
            return _OWN_PENALTY * know.penalty_in(held) + dead

        trick = self._trick_cost(suit, out, elsewhere)
        total, cover, guards = 0.0, 1.0, 0
        for card in each(held):
            height = self._height(card)
            exposed = height**_HEIGHT_POWER * cover
            total += exposed * trick
            if know.heavy >> card & 1:
                risk = _OWN_QUEEN * (0.5 + 0.5 * height) * _OWN_DECAY**guards
                total += points[card] * (_OWN_PENALTY + risk * bool(height))
            elif points[card] > 0:
                total += points[card] * (_OWN_PENALTY + _FOLLOWING * exposed)
            if queens := out & know.heavy & below(card):
                total += know.penalty_in(queens) * (_CATCH_QUEEN * _CATCH_DECAY**guards)
            elif not know.heavy >> card & 1:
                guards += 1
            cover *= 1 - _COVER * (1 - height) ** 0.5
        if know.view.phase == "pass":
            total += _PASSED_QUEEN * know.penalty_in(out & know.heavy) * _OWN_DECAY**guards
        return total

    def _trick_cost(self, suit: int, out: int, points_elsewhere: int) -> float:
        """Returns the points that would follow suit or be discarded on a later trick of a suit."""
        know, length = self._know, laws.count(out)
        following = sum(not know.is_void(seat, suit) for seat in know.others)
        per_card = know.penalty_in(out & ~know.heavy) / length
        scarce = 1 - min(1.0, length * following / (_PLENTY * self._opponents**2))
        discarded = (_DISCARDS + _LATE_DISCARDS * scarce) / 2
        return _FOLLOWING * per_card * min(following, length) + points_elsewhere * discarded

    def _bonus(self, hand: int) -> float:
        know, total = self._know, 0.0
        for card in each(know.laws.bonus_cards & (hand | know.in_hands)):
            if hand >> card & 1:
                guards = laws.count(hand & below(card))
                higher = laws.count(know.in_hands & above(card))
                chance = _CASH_BONUS * 0.65**higher * (1 + 0.15 * min(guards, 3))
            else:
                chance = _CATCH_BONUS * (2 - 2 * 0.5 ** laws.count(hand & above(card)))
            total += know.laws.points[card] * chance
        return total
