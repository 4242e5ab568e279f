"""Seeded random rules and play, for property tests."""

from pathlib import Path

import pytest

from hearts import Deal, Game, Rules
from hearts.core.cards import DECK, texts
from hearts.core.presets import PRESETS
from hearts.core.record import written_deal
from hearts.core.shuffle import shuffled

SHARED_DATA = Path(__file__).parents[3] / "shared" / "data"

SETTINGS = [
    (preset, players)
    for preset in PRESETS
    for players in ((4, 6) if preset == "partners" else range(3, 8))
]
"""Every preset at every size of table that can play it."""


def shared_file(name):
    """A file of outside test data; the test skips where it is absent."""
    path = SHARED_DATA / name
    if not path.exists():
        pytest.skip(f"the outside data file {name} is not beside this checkout")
    return path


def random_options(rng):
    """Options from the whole of their ranges; some do not make a game."""
    players = rng.choice([3, 4, 4, 5, 6, 6, 7])
    cards = [str(card) for card in DECK]
    scoring = [*rng.sample(cards, rng.randint(0, 5)), *rng.sample(["QS", "QH", "JD", "2C"], 2)]
    target = rng.choice([1, 10, 30, 60, 100])
    choices = {
        "removed": rng.sample(cards, rng.choice(range(52 % players, 17, players))),
        "passing": rng.choice(
            ["right", "rotate", "none", [rng.randrange(players) for _ in range(rng.randint(1, 4))]]
        ),
        "pass_count": rng.randint(1, 5),
        "unpassable": rng.sample(["2C", "3C", "QS", "AH", "KS"], rng.randint(1, 3)),
        "opening": rng.choice(["any-club", "rotate"]),
        "first_trick_points": False,
        "break_hearts": rng.choice(["hearts", "penalty"]),
        "queen_escape": True,
        "points": {card: rng.choice([-10, -3, 0, 1, 5, 13, 25]) for card in scoring},
        "no_trick_bonus": rng.choice([1, 5, 10]),
        "moon": rng.choice(["others", "best", "best", "off", "choose"]),
        "sun": True,
        "reprieves": {key: rng.randrange(key) for key in rng.sample(range(1, target + 11), 8)},
        "target": target,
        "ends": "reach",
        "ties": "play-on",
        "show_minus": False,
        "widow_shown": rng.choice(["half", "all"]),
        "team_moon": "player",
    }
    options = {name: value for name, value in choices.items() if rng.random() < 0.5}
    rarer = {
        "second_pass": rng.randint(1, 3),
        "clear_bonus": rng.choice([1, 7, 26, 100]),
        "moon_points": rng.choice([1, 10, 52, 1000]),
        "deals": rng.choice([1, 2, 3, 4, "each"]),
    }
    options |= {name: value for name, value in rarer.items() if rng.random() < 0.25}
    if rng.random() < 0.4:
        options["widow"] = rng.randint(1, 4)
        options["widow_to"] = rng.choice(["first-trick", "first-penalty", "last-trick"])
        if "removed" in options:
            options["removed"] = rng.sample(cards, rng.randint(0, 16))
    if players in (4, 6) and rng.random() < 0.4:
        options["teams"] = rng.choice([2, players // 2])
    if rng.random() < 0.2:
        # With few penalty cards, random play shoots moons.
        options["points"] = {card: 0 for card in cards if card[1] == "H" and card != "AH"}
    return {"players": players, **options}


def random_rules(rng):
    while True:
        try:
            return Rules(**random_options(rng))
        except ValueError:
            continue


def random_totals(rules, rng, below=None, lowest=0):
    """Totals that a game could have: partners' are equal."""
    by_side = [rng.randrange(lowest, below or rules.target) for _ in rules.sides]
    return [by_side[seat % len(by_side)] for seat in range(rules.players)]


def random_deal(rules, rng, **position):
    hands, widow = shuffled(rules, seed=rng.getrandbits(32))
    return Deal(rules, hands, widow=widow, **position)


def random_move(deal, rng):
    if deal.phase == "pass":
        seat = rng.choice(deal.to_move)
        deal.pass_cards(seat, rng.sample(deal.view(seat).legal, deal.pass_size))
    elif deal.phase == "choose":
        deal.choose_moon(rng.choice(["shooter", "others"]))
    else:
        deal.play(rng.choice(deal.legal_cards()))


def play_out(deal, rng):
    while deal.phase != "over":
        random_move(deal, rng)
    return deal


def random_game(rules, rng, most_deals=30):
    game = Game(rules, seed=rng.getrandbits(32))
    while play_out(game.deal, rng) and not game.over and len(game.deals) < most_deals:
        game.next_deal()
    return game


def from_one_hand(deal, seat, *, passed=True, received=True):
    """Returns a deal as one seat would write it down, perhaps having forgotten its passes."""
    view, written = deal.view(seat), written_deal(deal)
    giver = (seat - deal.pass_offset) % deal.rules.players
    kept = {seat: passed or deal.phase == "pass", giver: received or deal.phase == "pass"}
    for number, name in enumerate(("passes", "second_passes")[: len(deal.passes)]):
        is_waiting = deal.phase == "pass" and number == len(deal.passes) - 1
        written[name] = [
            cards if kept.get(each) and (each == seat or not is_waiting) else None
            for each, cards in enumerate(written[name])
        ]
    played = [cards[0] for by, cards in deal.moves[-len(deal.plays) :] if by == seat and deal.plays]
    hand = deal.dealt(seat) if all(kept.values()) else (*view.hand, *played)
    written["hands"] = [texts(hand) if each == seat else None for each in range(deal.rules.players)]
    if deal.widow:
        written["widow"] = [card.text if card in view.widow else None for card in deal.widow]
    if deal.phase != "pass":
        written["opener"] = (*deal.tricks, deal.trick)[0].seats[0] if deal.plays else deal.turn
    return written
