"""A club player: it counts cards, keeps good habits, and plays what it expects to cost least."""

from itertools import combinations

from hearts.bots import moons
from hearts.bots.base import SeededBot, require_move
from hearts.bots.burden import Burden
from hearts.bots.knowledge import Knowledge, each
from hearts.bots.odds import Prospect, prospect
from hearts.bots.tuning import Weights
from hearts.core import laws
from hearts.core.cards import DECK, Card, cards_in
from hearts.core.laws import above
from hearts.core.view import View

# The chance of taking one's own queen that a player will accept.
_QUEEN_GAMBLE = 0.05


class MediumBot(SeededBot):
    _weights = Weights()

    def choose_pass(self, view: View) -> list[Card]:
        require_move(view, "pass")
        know = Knowledge(view)
        burden = Burden(know, self._weights)
        passes = map(sum, combinations([card.bit for card in view.legal], view.rules.pass_count))
        best = min(passes, key=lambda cards: (burden.of(know.hand & ~cards), -cards))
        return list(cards_in(best))

    def choose_card(self, view: View) -> Card:
        require_move(view, "play")
        if len(view.legal) == 1:
            return view.legal[0]
        know = Knowledge(view)
        if (card := moons.shooting_card(know)) is not None:
            return DECK[card]
        costs = _costs(know, self._weights)
        # Of cards that cost the same, the highest goes.
        return DECK[min(costs, key=lambda card: (round(costs[card], 9), -DECK[card].rank))]


def _costs(know: Knowledge, weights: Weights) -> dict[int, float]:
    """For each card worth a thought, the points that it is likely to cost, now and later."""
    prospects = {card: prospect(know, card) for card in each(know.legal)}
    alarm = moons.alarm(know)
    burden = Burden(know, weights)
    costs = {}
    for card in each(know.legal if alarm == 1 else _by_habit(know, prospects, alarm)):
        rest = know.hand & ~(1 << card)
        wins, points = prospects[card]
        cost = points + wins * burden.of_the_lead(rest) + burden.of(rest)
        cost += weights.let_through * _bonus_let_through(know, card)
        if not know.taken[know.seat]:
            cost += wins * know.laws.no_trick_bonus / len(know.view.hand) ** 0.5
        if not know.trick:
            cost -= weights.hunt * _queens_hunted(know, card)
        if alarm:
            cost += weights.moon * alarm * moons.chance_left(know, card) * know.laws.pot
        costs[card] = cost
    return costs


def _by_habit(know: Knowledge, prospects: dict[int, Prospect], alarm: float) -> int:
    """The cards that a good player would consider, whatever the sums say of the rest."""
    cards = know.legal
    if not know.trick:
        # A lead that nobody can follow only collects their discards.
        dead = sum(1 << card for card in prospects if not know.unseen & _suit(card))
        exits = sum(1 << card for card, (wins, _) in prospects.items() if wins < 0.99)
        return cards & ~(dead & ~know.laws.bonus_cards) if exits & ~know.heavy else cards

    if not know.yet_to_play:
        gains = sum(1 << card for card, (_, points) in prospects.items() if points < 0)
        cards = laws.narrowed(cards, gains)
    if know.trick & know.heavy:
        cards = laws.narrowed(cards, ~know.beating)
    cards = laws.narrowed(cards, know.heavy & ~know.beating)
    gambles = sum(
        1 << card for card in each(know.heavy & cards) if prospects[card].wins > _QUEEN_GAMBLE
    )
    cards = laws.narrowed(cards, ~gambles)
    # A high heart may be worth keeping, to stop a moon with.
    stoppers = know.laws.penalty_cards if alarm else 0
    return cards & ~_wasted(know, cards & ~know.beating & ~stoppers)


def _wasted(know: Knowledge, losers: int) -> int:
    """The low cards, where a higher one of the suit could go instead and has no ♦J to catch."""
    points, bonuses = know.laws.points, know.laws.bonus_cards & ~know.played
    return sum(
        1 << card
        for card in each(losers)
        if not bonuses & _suit(card)
        and any(points[higher] >= points[card] for higher in each(losers & above(card)))
    )


def _suit(card: int) -> int:
    return laws.whole_suit(laws.suit_of(card))


def _queens_hunted(know: Knowledge, card: int) -> int:
    """The points on others' queens whose guards this lead draws, with no ace of ours at risk."""
    queens = each(know.unseen & know.heavy & above(card))
    return sum(know.laws.points[queen] for queen in queens if not know.hand & above(queen))


def _bonus_let_through(know: Knowledge, card: int) -> float:
    """The bonus that the last seat can expect to cash over this card."""
    best = card if know.beating >> card & 1 else know.winning_card
    return sum(
        -know.laws.points[bonus] * know.chances[bonus][last]
        for bonus in each(know.unseen & know.laws.bonus_cards & above(best))
        for last in know.yet_to_play[-1:]
    )
