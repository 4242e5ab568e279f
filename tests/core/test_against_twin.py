import copy
import random
from collections import Counter

import pytest

from hearts import Deal, Game, IllegalMove, Record, Rules
from hearts.core import laws
from hearts.core.cards import mask_of, read_cards, texts
from hearts.core.standing import Standing
from tests.support.games import play_out, random_move, random_options, random_rules, random_totals
from tests.support.rigged import skewed_layout
from tests.support.twin import WHOLE_DECK, TwinGame, TwinRules


def playable_options(rng):
    while not TwinRules(options := random_options(rng)).makes_a_game():
        pass
    return options


def pass_both(deal, twin, rng):
    rules, size = twin.rules, twin.passes_due[0]
    for seat in rng.sample(rules.seats, rules.players):
        assert (deal.phase, deal.turn, deal.legal_cards()) == ("pass", None, ())
        assert set(texts(deal.view(seat).legal)) == set(twin.passable(seat))
        assert deal.view(seat).pass_size == size
        chosen = rng.sample(twin.passable(seat), size)
        deal.pass_cards(seat, chosen)
        twin.pass_cards(seat, chosen)
        assert all(set(texts(deal.hand(s))) == set(twin.hands[s]) for s in rules.seats)


def compare_what_is_seen(deal, twin, seat):
    piles = twin.piles_seen_by(seat)
    assert deal.widow_taker == twin.widow_taker
    assert texts(deal.widow_seen_by(seat)) == twin.widow_seen_by(seat)
    assert list(deal.points_seen_by(seat)) == [sum(map(twin.rules.worth, pile)) for pile in piles]
    if seat is not None:
        assert deal.view(seat).piles == [mask_of(read_cards("pile", pile)) for pile in piles]


def play_both(deal, twin, rng, seen):
    rules = twin.rules
    seen["second-pass"] += len(twin.passes_due) == 2
    while twin.phase == "pass":
        pass_both(deal, twin, rng)
    while twin.phase == "play":
        legal = twin.legal()
        assert (deal.phase, deal.turn, deal.points) == ("play", twin.turn, None)
        assert set(texts(deal.legal_cards())) == set(legal)
        wrong = rng.choice(rng.choice([WHOLE_DECK, twin.hands[twin.turn]]))
        if wrong not in legal:
            with pytest.raises(IllegalMove) as refusal:
                deal.play(wrong)
            seen[refusal.value.reason] += 1
        card, taker = rng.choice(legal), twin.widow_taker
        deal.play(card)
        twin.play(card)
        if not twin.trick:
            compare_what_is_seen(deal, twin, rng.choice([None, twin.turn, *rules.seats]))
        if twin.widow_taker != taker:
            tricks = len(deal.tricks)
            when = {1: "first", rules.hand_size: "last"}.get(tricks, "between")
            seen[f"widow-{rules.widow_to}-{when}"] += 1
    if twin.phase == "choose":
        assert (deal.phase, deal.to_move, deal.points) == ("choose", (twin.turn,), None)
        best = rules.best_way(twin.piles, twin.totals, twin.number)
        assert deal.view(twin.turn).best_moon == best
        deal.choose_moon(way := rng.choice(["shooter", "others"]))
        twin.end(way)
        seen[f"chose-{way}"] += 1
    assert (deal.phase, deal.turn, list(deal.points)) == ("over", None, twin.points)
    assert (deal.shooter, deal.result.sun) == (rules.shooter(twin.piles), rules.is_sun(twin.piles))
    assert list(deal.result.clear) == rules.clear(twin.piles)
    seen.update(cases_in(twin))


def cases_in(twin):
    """Names the seldom-taken branches of the rules that a finished deal went through."""
    rules, piles, shooter = twin.rules, twin.piles, twin.rules.shooter(twin.piles)
    is_moon, clear, teams = shooter is not None, rules.clear(piles), rules.teams
    scorers = [seat for seat in rules.seats if set(piles[seat]) & set(rules.penalty_cards)]
    one_side_has_all = len({rules.side_of(seat)[0] for seat in scorers}) == 1
    arose = {
        f"moon-{rules.moon}": is_moon,
        f"side-moon-{rules.team_moon}": is_moon and teams,
        "spread-moon": is_moon and len(scorers) > 1,
        "spread-but-no-moon": one_side_has_all and rules.moon != "off" and not is_moon,
        "moon-with-widow": is_moon and set(twin.widow) & set(rules.penalty_cards),
        "moon-points": is_moon and rules.moon_points,
        "moon-keeps-carry": is_moon and twin.carry,
        "sun": rules.is_sun(piles),
        "side-sun": rules.is_sun(piles) and sum(map(bool, piles)) > 1,
        "clear-side": clear and teams,
        "carry-paid": clear and twin.carry,
        "carry-of-a-remainder": clear and twin.next_carry,
        "carry-of-it-all": rules.clear_bonus and not clear and not is_moon,
        "trickless-seat-of-a-side": teams and rules.no_trick_bonus and not all(piles),
        "club-in-widow": rules.opening != "rotate" and rules.clubs[0] in twin.widow,
        "seven": rules.players == 7,
    }
    return [name for name, did in arose.items() if did]


def test_whole_games_on_random_options():
    rng, seen = random.Random(1), Counter()
    for _ in range(400):
        options = playable_options(rng)
        rules, twin = Rules(**options), TwinGame(TwinRules(options))
        hands, widow = skewed_layout(rules, rng)
        game = Game(rules, hands=hands, widow=widow)
        while True:
            twin_deal = twin.deal(map(texts, hands), texts(widow))
            play_both(game.deal, twin_deal, rng, seen)
            twin.finish(twin_deal.points, twin_deal.next_carry)
            standing = (list(game.totals), list(game.ranks), game.over, list(game.winners))
            assert standing == (twin.totals, twin.ranks, twin.over, twin.winners), options
            assert game.carry == twin.carry
            if game.over or twin.number == 4:
                break
            hands, widow = skewed_layout(rules, rng)
            game.next_deal(hands=hands, widow=widow)
        seen["over"] += game.over
        seen["tiebreak"] += game.deal.tiebreak
    assert {kind for kind, times in seen.items() if times >= 3} == {
        *("moon-shooter", "moon-others", "moon-best", "moon-choose", "sun", "over", "tiebreak"),
        *("must-follow-suit", "must-lead-club", "must-lead-lowest-club", "hearts-not-broken"),
        *("no-points-on-first-trick", "card-not-held", "already-played"),
        *("widow-first-trick-first", "widow-last-trick-last", "club-in-widow", "moon-with-widow"),
        *("widow-first-penalty-first", "widow-first-penalty-between"),
        *("side-moon-side", "side-moon-player", "spread-moon", "spread-but-no-moon", "side-sun"),
        *("clear-side", "carry-paid", "carry-of-a-remainder", "carry-of-it-all"),
        *("moon-keeps-carry", "moon-points", "chose-shooter", "chose-others"),
        *("trickless-seat-of-a-side", "second-pass", "seven"),
    }


def test_options_are_refused_exactly_when_they_make_no_game():
    rng, verdicts = random.Random(2), Counter()
    for _ in range(900):
        options = random_options(rng)
        spoilers = [
            {"removed": rng.sample(WHOLE_DECK, rng.randint(0, 16))},
            {"removed": WHOLE_DECK[:13] + rng.sample(WHOLE_DECK[13:], rng.randint(0, 3))},
            {"unpassable": rng.sample(WHOLE_DECK, rng.randint(0, 16))},
            {"passing": [rng.randint(0, 6)]},
            {"teams": rng.randint(0, 3)},
            {"removed": WHOLE_DECK[: rng.randint(5, 13)], "widow": rng.randint(1, 4)},
            {"unpassable": WHOLE_DECK[-rng.randint(4, 9) :], "pass_count": 1, "second_pass": 3},
            {"points": dict.fromkeys(WHOLE_DECK[rng.choice([0, 27]) :], 0)},
        ]
        options |= rng.choice(spoilers)
        try:
            verdict = "ok" if Rules(**options) else None
        except ValueError as error:
            verdict = error.reason
        assert (verdict == "ok") == TwinRules(options).makes_a_game(), options
        verdicts[verdict] += 1
    assert set(verdicts) == {
        *("ok", "uneven-deck", "uneven-teams", "offset-too-far", "too-few-to-pass"),
        *("no-opening-club", "widow-of-clubs", "no-penalty-card"),
    }


def test_moons_near_the_end_of_a_game():
    rng, switched = random.Random(3), Counter()
    for _ in range(150):
        options = {**playable_options(rng), "moon": "best"}
        rules, twin = Rules(**options), TwinRules(options)
        for _ in range(20):
            shooter, sun = rng.choice(twin.seats), rng.random() < 0.3
            piles = [[] for _ in twin.seats]
            for card in twin.deck:
                taker = shooter if sun or twin.worth(card) > 0 else rng.choice(twin.seats)
                piles[taker].append(card)
            worth = twin.moon_points or twin.pot
            by_side = [twin.target - worth + rng.randint(-3, 1) for _ in twin.sides]
            by_side[shooter % len(by_side)] += rng.choice([0, worth - 2, worth])
            totals = by_side * len(twin.sides[0])
            number, points = rng.randrange(5), [0] * twin.players
            taken = [mask_of(read_cards("pile", pile)) for pile in piles]
            carry = laws.score_deal(rules.laws, taken, totals, number, 7, points)
            assert (points, carry) == twin.score(piles, totals, number, 7), (options, totals)
            on_others = twin.moon_scores(piles, "others")
            switched[points != on_others] += 1
    assert min(switched[True], switched[False]) > 300


def test_totals_and_endings_where_ties_and_reprieves_are_common():
    rng, sides_played_on = random.Random(4), 0
    for _ in range(300):
        options = playable_options(rng)
        if options.get("teams"):
            options |= {"ties": "play-on", "target": 10}
        standing, twin = Standing.start(Rules(**options)), TwinGame(TwinRules(options))
        while not twin.over:
            points = [rng.choice([-5, 0, 0, 5, 5, 10]) for _ in twin.rules.sides]
            points *= len(twin.rules.sides[0])
            standing = standing.after(points)
            twin.finish(points, carry=0)
            assert (list(standing.totals), standing.over) == (twin.totals, twin.over)
            assert (list(standing.ranks), list(standing.winners)) == (twin.ranks, twin.winners)
            sides_played_on += bool(twin.rules.teams and twin.end_has_come and not twin.over)
    assert sides_played_on >= 3


def test_once_settled_no_play_changes_the_score():
    rng, early = random.Random(5), 0
    # With one penalty card, the points are soon gone and only tricks are left to matter.
    one_card = {**dict.fromkeys(WHOLE_DECK, 0), "2C": 1}
    lean = [
        Rules(passing="none", points=one_card, **options, **more)
        for options in ({"sun": True}, {"moon": "off", "no_trick_bonus": 5})
        for more in ({}, {"teams": 2}, {"widow": 1})
    ]
    for rules in [*lean * 10, *(random_rules(rng).replace(passing="none") for _ in range(100))]:
        hands, widow = skewed_layout(rules, rng)
        # A choice of the moon may change the score, though no card can.
        rules = rules.replace(moon="best") if rules.moon == "choose" else rules
        deal = Deal(rules, hands, widow=widow)
        while not any(map(deal.is_settled_for, range(rules.players))):
            deal.play(rng.choice(deal.legal_cards()))
        early += deal.phase == "play"
        assert len({play_out(copy.copy(deal), rng).points for _ in range(4)}) == 1
    assert early > 10


def test_a_record_of_any_moment_reads_back_the_same():
    rng, moments = random.Random(6), Counter()
    for _ in range(80):
        rules = random_rules(rng)
        start = {
            "start_totals": random_totals(rules, rng, 20, -20),
            "start_carry": rng.randrange(3) * bool(rules.clear_bonus),
        }
        game = Game(rules, seed=rng.getrandbits(32), first_deal=rng.randrange(3), **start)
        while not game.over and len(game.deals) < 3:
            deal = game.deal
            game.next_deal() if deal.phase == "over" else random_move(deal, rng)
            moment = (game.deal.phase, len(game.deal.passes), bool(game.deal.moon_choice))
            if moments[moment] > 10 and rng.random() < 0.99:
                continue
            moments[moment] += 1
            again = Record.loads(text := Record(game).dumps()).game
            assert Record(again).dumps() == text
            assert (again.totals, again.carry, again.over) == (game.totals, game.carry, game.over)
            for seat in range(rules.players):
                assert again.deal.view(seat) == game.deal.view(seat)
    assert {("pass", 2, False), ("choose", 1, False), ("over", 1, True)} <= set(moments)
