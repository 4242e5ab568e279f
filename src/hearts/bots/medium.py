"""The `medium` level, which counts cards and plays the one that its heuristics find cheapest."""

from itertools import combinations

from hearts.bots import moons
from hearts.bots.base import SeededBot
from hearts.bots.hand_risk import HandRisk
from hearts.bots.knowledge import Knowledge, each, suit_mask
from hearts.bots.trick_odds import TrickOdds, trick_odds
from hearts.core import laws
from hearts.core.cards import DECK, Card, cards_in
from hearts.core.laws import above
from hearts.core.view import View

# These weights were tuned by self-play, and are shares of the points that they apply to.
_BONUS_LET_THROUGH = 0.69  # for a bonus card that the last seat is left free to cash
_QUEEN_HUNT = 0.1  # for another's queen, gained by leading under her
_MOON_ALLOWED = 0.6  # for the pot, when a likely shooter is allowed to go on
# A player accepts up to this chance of taking a trick with their own queen.
_QUEEN_GAMBLE = 0.05


class MediumBot(SeededBot):
    def _pass(self, view: View) -> list[Card]:
        know = Knowledge(view)
        risk = HandRisk(know)
        passes = map(sum, combinations([card.bit for card in view.legal], view.pass_size))
        best = min(passes, key=lambda cards: (risk.of(know.hand & ~cards), -cards))
        return list(cards_in(best))

    def _play(self, view: View) -> Card:
        know = Knowledge(view)
        if (card := moons.shooting_card(know)) is not None:
            return DECK[card]
        costs = _costs(know)
        # Of cards that cost the same, the highest goes.
        return DECK[min(costs, key=lambda card: (round(costs[card], 9), -DECK[card].rank))]


def _costs(know: Knowledge) -> dict[int, float]:
    """Estimates the points that each candidate card will cost, in this trick and later."""
    odds = {card: trick_odds(know, card) for card in each(know.legal)}
    threat = moons.threat(know)
    risk = HandRisk(know)
    costs = {}
    for card in each(know.legal if threat == 1 else _candidates(know, odds, threat)):
        rest = know.hand & ~(1 << card)
        wins, points = odds[card]
        cost = points + wins * risk.of_the_lead(rest) + risk.of(rest)
        cost += _BONUS_LET_THROUGH * _bonus_let_through(know, card)
        if not know.taken[know.seat]:
            cost += wins * know.laws.no_trick_bonus / len(know.view.hand) ** 0.5
        if not know.trick:
            cost -= _QUEEN_HUNT * _queens_hunted(know, card)
        if threat:
            cost += _MOON_ALLOWED * threat * moons.shooter_chance_after(know, card) * know.laws.pot
        costs[card] = cost
    return costs


def _candidates(know: Knowledge, odds: dict[int, TrickOdds], threat: float) -> int:
    """Returns the cards that a good player would consider. No other card's cost is estimated."""
    cards = know.legal
    if not know.trick:
        # A lead that nobody can follow only collects their discards.
        dead = sum(1 << card for card in odds if not know.unseen & suit_mask(card))
        exits = sum(1 << card for card, (wins, _) in odds.items() if wins < 0.99)
        return cards & ~(dead & ~know.laws.bonus_cards) if exits & ~know.heavy else cards

    if not know.yet_to_play:
        gains = sum(1 << card for card, (_, points) in odds.items() if points < 0)
        cards = laws.narrowed(cards, gains)
    if know.trick & know.heavy:
        cards = laws.narrowed(cards, ~know.beating)
    cards = laws.narrowed(cards, know.heavy & ~know.beating)
    gambles = sum(1 << card for card in each(know.heavy & cards) if odds[card].wins > _QUEEN_GAMBLE)
    cards = laws.narrowed(cards, ~gambles)
    # A high heart may be worth keeping, to stop a moon with.
    stoppers = know.laws.penalty_cards if threat else 0
    return cards & ~_dominated(know, cards & ~know.beating & ~stoppers)


def _dominated(know: Knowledge, losers: int) -> int:
    """Returns the losers that a higher one could replace, in suits with no bonus card to catch."""
    points, bonuses = know.laws.points, know.laws.bonus_cards & ~know.played
    return sum(
        1 << card
        for card in each(losers)
        if not bonuses & suit_mask(card)
        and any(points[higher] >= points[card] for higher in each(losers & above(card)))
    )


def _queens_hunted(know: Knowledge, card: int) -> int:
    """Returns the points of the queens whose guards this lead draws, if we hold no higher card."""
    queens = each(know.unseen & know.heavy & above(card))
    return sum(know.laws.points[queen] for queen in queens if not know.hand & above(queen))


def _bonus_let_through(know: Knowledge, card: int) -> float:
    """Returns the bonus points that the last seat can expect to cash over this card."""
    best = card if know.beating >> card & 1 else know.winning_card
    return sum(
        -know.laws.points[bonus] * know.chances[bonus][last]
        for bonus in each(know.unseen & know.laws.bonus_cards & above(best))
        for last in know.yet_to_play[-1:]
    )
