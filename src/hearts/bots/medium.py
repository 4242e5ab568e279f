"""A club player: it counts cards, and plays the one that it expects to cost least."""

from itertools import combinations

from hearts.bots import moons
from hearts.bots.base import SeededBot, require_move
from hearts.bots.burden import Burden, Weights
from hearts.bots.knowledge import Knowledge, above, each
from hearts.bots.odds import prospect
from hearts.core.cards import DECK, Card, cards_in
from hearts.core.view import View

_QUEEN_GAMBLE = 0.05


class MediumBot(SeededBot):
    _weights = Weights()

    def choose_pass(self, view: View) -> list[Card]:
        require_move(view, "pass")
        know = Knowledge(view)
        burden = Burden(know, self._weights)
        passes = map(sum, combinations([card.bit for card in view.legal], view.rules.pass_count))
        # Of equal passes, the one with the higher cards.
        return list(
            cards_in(min(passes, key=lambda cards: (burden.of(know.hand & ~cards), -cards)))
        )

    def choose_card(self, view: View) -> Card:
        require_move(view, "play")
        if len(view.legal) == 1:
            return view.legal[0]
        know = Knowledge(view)
        if (card := moons.shooting_card(know)) is not None:
            return DECK[card]
        costs = _costs(know, self._weights)
        return DECK[min(costs, key=lambda card: (round(costs[card], 9), -(card % 13)))]


def _costs(know: Knowledge, weights: Weights) -> dict[int, float]:
    """For each legal card, the points that it is likely to cost, now and later."""
    burden = Burden(know, weights)
    shooter = moons.suspected_shooter(know)
    costs, gambles = {}, []
    for card in each(know.legal):
        rest = know.hand & ~(1 << card)
        wins, points = prospect(know, card)
        cost = weights.risk * points + wins * burden.of_the_lead(rest) + burden.of(rest)
        if not know.taken[know.seat]:
            cost += wins * know.laws.no_trick_bonus / len(know.view.hand) ** 0.5
        if not know.trick:
            cost -= _hunting(know, card, weights)
        cost += _bonus_let_through(know, card, weights)
        if shooter is not None:
            goes_on = 1 - moons.stops_the_moon(know, shooter, card)
            cost += goes_on * (1 - moons.stoppers(know, shooter, rest)) * know.laws.pot
        costs[card] = cost
        if know.trick and shooter is None and know.heavy >> card & 1 and wins > _QUEEN_GAMBLE:
            gambles.append(card)
    # Whatever the sums say, a player does not risk taking their own queen while a safe card is left.
    if any(not know.heavy >> card & 1 for card in costs):
        return {card: cost for card, cost in costs.items() if card not in gambles}
    return costs


def _hunting(know: Knowledge, card: int, weights: Weights) -> float:
    """What a lead gains by drawing the guards of a queen that someone else holds."""
    gain = 0.0
    for queen in each(know.unseen & know.heavy & above(card)):
        exposed = know.hand & above(queen)
        gain += know.laws.points[queen] * (-weights.hunt_exposed if exposed else weights.hunt)
    return gain


def _bonus_let_through(know: Knowledge, card: int, weights: Weights) -> float:
    """What it costs to leave a trick open to a later seat's ♦J."""
    best = card if know.beating >> card & 1 else know.winning_card
    return sum(
        -know.laws.points[bonus] * weights.let_through * know.chances[bonus][seat]
        for bonus in each(know.unseen & know.laws.bonus_cards & above(best))
        for seat in know.yet_to_play[-1:]
    )
