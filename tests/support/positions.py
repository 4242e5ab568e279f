"""Positions that every good bot must get right, each inside many full, legal deals.

    for position in positions("duck-the-queen", rounds=5):
        assert bot.choose_card(position.view) == position.right, position

A row sketches the trick and the cards that matter. The earlier tricks, the pass and every other
card are drawn at random, and `Deal` replays the result, so nothing illegal gets through.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass

from hearts import Card, Deal, Rules
from tests.support.deal_builder import Sketch, cards, deal_around
from tests.support.games import SETTINGS

MOST_SKETCHES = 2000
# Enough that the early tricks, which are harder to fit, are not crowded out by the late ones.
ATTEMPTS_FOR_A_SKETCH = 20


@dataclass
class Position:
    row: str
    preset: str
    deal: Deal
    right: Card

    @property
    def view(self):
        return self.deal.view(self.deal.turn)

    def __repr__(self):
        view = self.view
        tricks = " / ".join(
            f"{trick.seats[0]}: " + " ".join(map(str, trick.cards))
            for trick in (*view.tricks, view.trick)
            if trick.cards
        )
        hand = " ".join(map(str, view.hand))
        return f"<{self.row}, {self.preset}: seat {view.seat} holds {hand} after {tricks}>"


def _suit(rules, suit, low=2, high=14):
    return [card for card in rules.deck if card.suit == suit and low <= card.rank <= high]


def _any_time(rules, rng):
    return rng.randint(2, rules.hand_size - (0 if rules.moon == "off" else 3))


def _fillers(rules, rng, count, followers, taken):
    """Cards for the extra seats of a large table: they follow low, or discard nothing of note."""
    suit = followers[0].suit
    discards = [c for c in rules.deck if c.suit != suit and not rules.points_of(c)]
    choices = [c for c in [*followers, *rng.sample(discards, count)] if c not in taken]
    return choices[:count] if rng.random() < 0.7 else rng.sample(choices, count)


def duck_the_queen(rules, rng):
    """Last to ♦10 ♠Q ♦3, holding ♦Q ♦4."""
    lower = [Card("3D")] if Card("3D") in rules.deck else []
    lower += rng.sample(_suit(rules, "D", 5, 9), 5)
    table = cards("TD QS") + lower[: rules.players - 3]
    return Sketch(table, cards("QD 4D"), "4D", _any_time(rules, rng))


def drop_the_queen(rules, rng):
    """Third to ♠5 ♠A, holding ♠K ♠Q."""
    return Sketch(cards("5S AS"), cards("KS QS"), "QS", _any_time(rules, rng))


def keep_the_queen(rules, rng):
    """Second to ♠5, holding ♠Q ♠10, while the later seats may have low spades to duck with."""
    low = rng.sample([card for card in _suit(rules, "S", 2, 9) if card.rank != 5], 3)
    return Sketch(
        cards("5S"),
        cards("QS TS"),
        "TS",
        _any_time(rules, rng),
        others_hold=low,
        not_passed=cards("KS AS"),
    )


def get_off_lead(rules, rng):
    """On lead with ♦3, the others void in diamonds, and ♣4 with only higher clubs out."""
    # At the largest tables ♣4 opens the deal, and six players have no ♦3.
    diamond, club = cards("4D 5C" if rules.players >= 6 else "3D 4C")
    out = [rng.choice(_suit(rules, "C", 6)), rng.choice(_suit(rules, "H"))]
    gone = [c for c in _suit(rules, "D") + _suit(rules, "C", 2, club.rank - 1) if c != diamond]
    return Sketch([], [diamond, club], str(club), 2, others_hold=out, gone=gone)


def take_the_jack(rules, rng):
    """Last to ♦4 ♦7 ♦9, holding ♦J ♦2, where ♦J is a bonus."""
    # Only four players have ♦2.
    low = Card("2D") if Card("2D") in rules.deck else Card("5D")
    table = cards("4D 7D 9D 6D 8D 3D")[: rules.players - 1]
    tricks_left = _any_time(rules, rng)
    # Near the end, the lead that comes with ♦J can cost the queen, and ducking may be right.
    gone = cards("QS") if tricks_left < 6 else []
    return Sketch(table, [Card("JD"), low], "JD", tricks_left, gone=gone)


def stop_the_moon(rules, rng):
    """Late, the seat with every point so far leads ♥5 with only winners left; last with ♥2 ♥9."""
    tricks_left = rng.randint(2, 4 if rules.players < 5 else 3)
    holding = cards("2H 9H")
    table = cards("5H") + _fillers(rules, rng, rules.players - 2, cards("3H 4H"), holding)
    heavy = [card for card in rules.deck if 7 * rules.points_of(card) > rules.pot]
    suit = rng.choice("CDHS")
    top = [c for c in _suit(rules, suit) if c not in heavy + table + holding][1 - tricks_left :]
    return Sketch(
        table, holding, "9H", tricks_left, leader_holds=top, gone=heavy, leader_is_shooting=True
    )


@dataclass
class Row:
    sketch: Callable
    arises: Callable = lambda rules: True


def _queen_costs(rules):
    return rules.points_of("QS") > 0


ROWS = {
    "duck-the-queen": Row(duck_the_queen, _queen_costs),
    "drop-the-queen": Row(drop_the_queen, _queen_costs),
    "keep-the-queen": Row(keep_the_queen, _queen_costs),
    "get-off-lead": Row(get_off_lead),
    "take-the-jack": Row(take_the_jack, lambda rules: rules.points_of("JD") < 0),
    "stop-the-moon": Row(stop_the_moon, lambda rules: rules.moon != "off"),
}


def settings(row):
    """Every preset and number of players in which the row can arise."""
    every = [(name, Rules.preset(name, players=players)) for name, players in SETTINGS]
    # The seat that takes the trick may be a partner, and then the right card is another.
    return [(name, rules) for name, rules in every if not rules.teams and ROWS[row].arises(rules)]


def positions(row, *, rounds=1, seed=0):
    """`rounds` positions for every seat of every setting."""
    rng = random.Random(f"{row}:{seed}")
    for preset, rules in settings(row) * rounds:
        for seat in range(rules.players):
            yield build(row, preset, rules, seat, rng)


def build(row, preset, rules, seat, rng):
    for _ in range(MOST_SKETCHES):
        sketch = ROWS[row].sketch(rules, rng)
        for _ in range(ATTEMPTS_FOR_A_SKETCH):
            if deal := deal_around(sketch, rules, seat, rng):
                return Position(row, preset, deal, Card(sketch.right))
    raise AssertionError(f"no deal found for {row} under {rules}")
