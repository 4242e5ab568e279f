import copy
import random
from collections import Counter

import pytest

from hearts import Game, IllegalMove, Record, Rules
from hearts.core import laws
from hearts.core.cards import mask_of, read_cards, texts
from hearts.core.standing import Standing
from tests.support.games import play_out, random_move, random_options, random_rules
from tests.support.rigged import skewed_hands
from tests.support.twin import WHOLE_DECK, TwinDeal, TwinGame, TwinRules


def playable_options(rng):
    while not TwinRules(options := random_options(rng)).makes_a_game():
        pass
    return options


def play_both(deal, twin, rng, seen):
    rules = twin.rules
    for seat in rng.sample(rules.seats, rules.players) if twin.phase == "pass" else ():
        assert (deal.phase, deal.turn, deal.legal_cards()) == ("pass", None, ())
        assert set(texts(deal.view(seat).legal)) == set(twin.passable(seat))
        chosen = rng.sample(twin.passable(seat), rules.pass_count)
        deal.pass_cards(seat, chosen)
        twin.pass_cards(seat, chosen)
        assert all(set(texts(deal.hand(s))) == set(twin.hands[s]) for s in rules.seats)
    while twin.phase == "play":
        legal = twin.legal()
        assert (deal.phase, deal.turn, deal.points) == ("play", twin.turn, None)
        assert set(texts(deal.legal_cards())) == set(legal)
        wrong = rng.choice(rng.choice([WHOLE_DECK, twin.hands[twin.turn]]))
        if wrong not in legal:
            with pytest.raises(IllegalMove) as refusal:
                deal.play(wrong)
            seen[refusal.value.reason] += 1
        card = rng.choice(legal)
        deal.play(card)
        twin.play(card)
    assert (deal.phase, deal.turn, list(deal.points)) == ("over", None, twin.points)
    if deal.shooter is not None:
        seen[f"moon-{rules.moon}"] += 1
        seen["sun"] += deal.result.sun


def test_whole_games_on_random_options():
    rng, seen = random.Random(1), Counter()
    for _ in range(250):
        options = playable_options(rng)
        rules, twin = Rules(**options), TwinGame(TwinRules(options))
        hands = skewed_hands(rules, rng)
        game = Game(rules, hands=hands)
        while True:
            twin_deal = TwinDeal(twin.rules, map(texts, hands), twin.number, twin.totals)
            play_both(game.deal, twin_deal, rng, seen)
            twin.finish(twin_deal.points)
            standing = (list(game.totals), list(game.ranks), game.over, list(game.winners))
            assert standing == (twin.totals, twin.ranks, twin.over, twin.winners), options
            if game.over or twin.number == 5:
                break
            game.next_deal(hands=(hands := skewed_hands(rules, rng)))
        seen["over"] += game.over
        seen["tiebreak"] += game.deal.tiebreak
    assert {kind for kind, times in seen.items() if times >= 3} == {
        *("moon-shooter", "moon-others", "moon-best", "sun", "over", "tiebreak"),
        *("must-follow-suit", "must-lead-club", "must-lead-lowest-club", "hearts-not-broken"),
        *("no-points-on-first-trick", "card-not-held", "already-played"),
    }


def test_options_are_refused_exactly_when_they_make_no_game():
    rng, verdicts = random.Random(2), Counter()
    for _ in range(600):
        options = random_options(rng)
        spoilers = [
            {"removed": rng.sample(WHOLE_DECK, rng.randint(0, 16))},
            {"removed": WHOLE_DECK[:13] + rng.sample(WHOLE_DECK[13:], rng.randint(0, 3))},
            {"unpassable": rng.sample(WHOLE_DECK, rng.randint(0, 16))},
            {"passing": [rng.randint(0, 5)]},
            {"points": dict.fromkeys(WHOLE_DECK[rng.choice([0, 27]) :], 0)},
        ]
        options |= rng.choice(spoilers)
        try:
            verdict = "ok" if Rules(**options) else None
        except ValueError as error:
            verdict = error.reason
        assert (verdict == "ok") == TwinRules(options).makes_a_game(), options
        verdicts[verdict] += 1
    assert len(verdicts) == 6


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
            totals = [twin.target - twin.pot + rng.randint(-3, 1) for _ in twin.seats]
            totals[shooter] += rng.choice([0, twin.pot - 2, twin.pot])
            number, points = rng.randrange(5), [0] * twin.players
            taken = [mask_of(read_cards("pile", pile)) for pile in piles]
            laws.score_deal(rules.laws, taken, totals, number, 0, points)
            assert points == twin.score(piles, totals, number), (options, totals)
            on_others = TwinRules({**options, "moon": "others"}).score(piles, totals, number)
            switched[points != on_others] += 1
    assert min(switched[True], switched[False]) > 300


def test_totals_and_endings_where_ties_and_reprieves_are_common():
    rng = random.Random(4)
    for _ in range(300):
        options = playable_options(rng)
        standing, twin = Standing.start(Rules(**options)), TwinGame(TwinRules(options))
        while not twin.over:
            points = [rng.choice([-5, 0, 0, 5, 5, 10]) for _ in twin.totals]
            standing = standing.after(points)
            twin.finish(points)
            assert (list(standing.totals), standing.over) == (twin.totals, twin.over)


def test_once_settled_no_play_changes_the_score():
    rng, early = random.Random(5), 0
    # With one penalty card, the points are soon gone and only tricks are left to matter.
    one_card = {**dict.fromkeys(WHOLE_DECK, 0), "2C": 1}
    lean = [
        Rules(passing="none", points=one_card, **options)
        for options in ({"sun": True}, {"moon": "off", "no_trick_bonus": 5})
    ]
    for rules in [*lean * 20, *(random_rules(rng).replace(passing="none") for _ in range(100))]:
        deal = Game(rules, hands=skewed_hands(rules, rng)).deal
        while not deal.is_settled_for(None):
            deal.play(rng.choice(deal.legal_cards()))
        early += deal.phase == "play"
        assert len({play_out(copy.copy(deal), rng).points for _ in range(4)}) == 1
    assert early > 10


def test_a_record_of_any_moment_reads_back_the_same():
    rng = random.Random(6)
    for _ in range(60):
        rules = random_rules(rng)
        totals = [rng.randint(-20, 20) for _ in range(rules.players)]
        game = Game(rules, seed=1, first_deal=rng.randrange(3), start_totals=totals)
        for _ in range(rng.randrange(130)):
            if game.over:
                break
            if game.deal.phase == "over":
                game.next_deal()
            else:
                random_move(game.deal, rng)
        again = Record.loads(Record(game).dumps()).game
        assert (again.rules, again.totals, again.over) == (rules, game.totals, game.over)
        for seat in range(rules.players):
            assert again.deal.view(seat) == game.deal.view(seat)
