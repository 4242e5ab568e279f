"""Positions in which playing for the game has one clear answer, for any bot with `goal="win"`.

    built = list(positions("no-sacrifice", rounds=2))
    assert not misses(bot, built)

A row sketches the trick, and then gives the deal totals that leave no doubt. The mover is always
last to the trick, so the card alone decides where its points go. `right` is a set of cards.
"""

import random

from hearts import Card, Deal, Rules
from tests.support.deal_builder import Sketch, deal_around
from tests.support.positions import Position

PRESETS = ("classic", "black-lady")
QUEEN = Card("QS")
MOST_SKETCHES = 5000
ATTEMPTS_FOR_A_SKETCH = 10


def _suit(rules, suit, low=2, high=14):
    return [card for card in rules.deck if card.suit == suit and low <= card.rank <= high]


def _followers(rules, rng, lower):
    """The cards between the lead and the mover: some of `lower`, and then harmless discards."""
    count = rules.players - 2
    following = rng.sample(lower, min(len(lower), rng.randint(count - 1, count)))
    harmless = _suit(rules, "C", 5, 9) + _suit(rules, "D", 4, 9)
    return rng.sample(following + rng.sample(harmless, count - len(following)), count)


def _winners(rules, rng, count):
    return _suit(rules, rng.choice("CD"))[-count:]


# The tricks


def queen_to_throw(rules, rng):
    """Last to a plain trick and unable to follow, holding ♠Q, low spades and hearts."""
    tricks_left = rng.randint(3, min(8, rules.hand_size - 3))
    guards = rng.sample(_suit(rules, "S", 2, 11), rng.randint(1, min(4, tricks_left - 2)))
    hearts = rng.sample(_suit(rules, "H"), tricks_left - 1 - len(guards))
    table = rng.sample(_suit(rules, rng.choice("CD")), rules.players - 1)
    return Sketch(table, [QUEEN, *guards, *hearts], "QS", tricks_left)


def queen_for_the_moon(rules, rng):
    """The seat with every heart leads ♠Q; last with a spade above her and one below."""
    tricks_left = rng.randint(2, 4 if rules.players < 6 else 3)
    low, *lower = rng.sample(_suit(rules, "S", 2, 11), 10)
    high = rng.choice(_suit(rules, "S", 13))
    return Sketch(
        [QUEEN, *_followers(rules, rng, lower)],
        [low, high],
        str(high),
        tricks_left,
        leader_holds=_winners(rules, rng, tricks_left - 1),
        gone=_suit(rules, "H"),
        leader_is_shooting=True,
    )


def heart_for_the_moon(rules, rng):
    """The seat with every point leads a middling heart and has only winners left.

    The mover is last, with a heart above it and one below, and nobody else has any left.
    """
    tricks_left = rng.randint(2, 4 if rules.players < 5 else 3)
    led = rng.choice(_suit(rules, "H", 5, 9))
    low, *lower = rng.sample(_suit(rules, "H", 2, led.rank - 1), led.rank - 2)
    high = rng.choice(_suit(rules, "H", led.rank + 1, 11))
    table = [led, *_followers(rules, rng, lower)]
    winners = _suit(rules, rng.choice("CDH"))[1 - tricks_left :]
    gone = [card for card in (*_suit(rules, "H"), QUEEN) if card not in (*table, *winners)]
    return Sketch(
        table,
        [low, high],
        str(high),
        tricks_left,
        leader_holds=winners,
        gone=[card for card in gone if card not in (low, high)],
        leader_is_shooting=True,
    )


# The totals. Each function returns those before the deal.


def _before(deal, standing):
    """The totals from which the points taken so far lead to this standing."""
    return [now - taken for now, taken in zip(standing, deal.points_seen_by(None), strict=True)]


def taker_near_the_end(deal, rng):
    """Only ♠Q can end the game on this trick, and the hearts left cannot make the mover first."""
    rules, mover, taker = deal.rules, deal.turn, deal.trick.winner
    hearts_left = rules.pot - 13 - sum(deal.points_seen_by(None))
    leader = rng.choice([seat for seat in range(rules.players) if seat not in (mover, taker)])
    standing = [rng.randint(60, 72) for _ in range(rules.players)]
    standing[leader] = rng.randint(20, 40)
    standing[mover] = standing[leader] + hearts_left + rng.randint(1, 4)
    standing[taker] = rules.laws.ending_total - rng.randint(10, 13)
    return _before(deal, standing)


def taker_in_the_lead(deal, rng):
    """The taker leads the game, the mover is second, and the end is far off."""
    mover, taker = deal.turn, deal.trick.winner
    best = rng.randint(13, 35)
    second = best + rng.randint(3, 25)
    standing = [second + rng.randint(3, 15) for _ in range(deal.rules.players)]
    standing[taker], standing[mover] = best, second
    return _before(deal, standing)


def shooter_is_a_rival(deal, rng):
    """The moon would lose the game, or put the shooter far ahead of the mover in their race."""
    rules, mover, shooter = deal.rules, deal.turn, deal.trick.seats[0]
    kinds = ["race"]
    if rules.moon == "others":
        kinds.append("end")
    # At a large and level table, a stop costs as much against the rest as it saves on the shooter.
    if rules.players < 5:
        kinds.append("level")
    kind = rng.choice(kinds)
    if kind == "level":
        return [rng.randint(0, 40)] * rules.players
    own = rng.randint(74, 77) if kind == "end" else rng.randint(10, 35)
    behind = (0, 10) if kind == "end" else (26, 38)
    totals = [own + rng.randint(*behind) for _ in range(rules.players)]
    totals[mover], totals[shooter] = own, own - rng.randint(4, 10)
    return totals


ROWS = {
    "no-sacrifice": (queen_for_the_moon, shooter_is_a_rival),
    "queen-ends-game-and-loses": (queen_to_throw, taker_near_the_end),
    "queen-withheld-from-leader": (queen_to_throw, taker_in_the_lead),
    "moon-conceded": (heart_for_the_moon, shooter_is_a_rival),
}


def positions(row, *, rounds=1, seed=0, presets=PRESETS):
    """`rounds` positions for every seat of three to seven players, in each preset."""
    rng = random.Random(f"{row}:{seed}")
    for preset in presets * rounds:
        for players in range(3, 8):
            for seat in range(players):
                yield build(row, preset, Rules.preset(preset, players=players), seat, rng)


def misses(bot, built):
    return [position for position in built if bot.choose_card(position.view) not in position.right]


def build(row, preset, rules, seat, rng):
    sketch_of, totals_of = ROWS[row]
    for _ in range(MOST_SKETCHES):
        sketch = sketch_of(rules, rng)
        for _ in range(ATTEMPTS_FOR_A_SKETCH):
            if deal := deal_around(sketch, rules, seat, rng):
                right = {Card(sketch.right)}
                if totals_of is taker_near_the_end:
                    right = set(sketch.holding) - right
                return Position(row, preset, with_totals(deal, totals_of(deal, rng)), right)
    raise AssertionError(f"no deal found for {row} under {rules}")


def with_totals(deal, totals):
    """The same deal, late enough in a game for these totals, with the same pass and opener."""
    rules = deal.rules
    least = sum(totals) // rules.pot
    number = least + (deal.number - least) % rules.cycle
    twin = Deal(rules, deal.layout.hands, widow=deal.widow, number=number, totals=totals)
    for seat, cards in deal.moves:
        twin.move(seat, cards)
    return twin
