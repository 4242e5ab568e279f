"""The search in WebAssembly, against the native one."""

import random

import numpy as np
import pytest
from playwright.sync_api import Error

from hearts import Rules
from hearts.bots.network import shipped_network
from hearts.bots.policy import network_inputs
from hearts.core.cards import cards_in
from hearts.core.laws import count, highest
from hearts.kernels.arrays import POSITION
from hearts.kernels.position import Position, equivalents, is_decided, legal_moves, make_move
from tests.support import searches
from tests.support.browser import Visitor
from tests.support.games import random_deal, random_move, random_rules, random_totals
from tests.support.pyodide import SitePython
from tests.support.site import serving

pytestmark = pytest.mark.slow

# A score is a logit of a few units in 32 bits, and only the native build fuses its multiplications.
NEAR_TIE = 1e-3
WORLDS = 3


@pytest.fixture(scope="module")
def python(chromium, site_folder):
    with serving(site_folder) as host:
        visitor = Visitor(chromium, host.url)
        visitor.page.goto("./")
        yield SitePython(visitor.page, "numpy")
        visitor.context.close()


@pytest.fixture(scope="module")
def in_site(python):
    return searches.runner_in(python)


def some_view(rng, rules=None, moves=None):
    rules = rules or random_rules(rng)
    totals = random_totals(rules, rng, below=rules.target)
    deal = random_deal(rules, rng, number=rng.randrange(rules.laws.deals or 6), totals=totals)
    for _ in range(rng.randrange(rules.players * rules.hand_size) if moves is None else moves):
        random_move(deal, rng)
    return deal.view(deal.to_move[0])


def worst_choice(view, world, end):
    """Replays a rollout in plain Python, and returns how far any choice scored below the best."""
    laws, worst = view.rules.laws, 0.0
    position = Position(**{name: world[name].tolist() for name in POSITION.names})
    for card in view.legal[: view.cards_due]:
        make_move(laws, position, card.index)
    while not is_decided(laws, position):
        suits, table, cards = network_inputs(laws, position)
        scores = shipped_network().move_scores(suits, table)[0]
        by_card, legal = dict(zip(cards.tolist(), scores, strict=True)), legal_moves(laws, position)
        if position.passing:
            # The order of a pass is not kept, so its best card is taken to have come first.
            given = end["passed" if position.passing == 1 else "second_passed"]
            passed = cards_in(int(given[position.turn]) & legal)
            card = max((each.index for each in passed), key=by_card.get)
        else:
            card = int(end["plays"][count(position.played)])
        assert legal >> card & 1
        chosen = by_card[highest(equivalents(laws, position, legal, card))]
        worst = max(worst, scores.max() - chosen)
        make_move(laws, position, card)
    return worst


def records(content):
    return np.frombuffer(content, POSITION)


def test_rollouts_agree_card_for_card_except_after_a_near_tie(in_site):
    rng = random.Random(1)
    views = [some_view(rng) for _ in range(1000)]
    assert sum(view.phase == "pass" for view in views) > 40
    ours = searches.worlds_and_ends(views, WORLDS)
    theirs = in_site(searches.worlds_and_ends, views, WORLDS)
    differing = [number for number in range(len(views)) if ours[number] != theirs[number]]
    print(f"{len(views) - len(differing)} of {len(views)} agree")
    assert len(differing) <= 10
    # Some that agree are replayed too, since there may be no others.
    for number in {*differing, *range(20)}:
        assert ours[number][0] == theirs[number][0]
        for worlds, ends in (ours[number], theirs[number]):
            for world, end in zip(records(worlds), records(ends), strict=True):
                assert worst_choice(views[number], world, end) < NEAR_TIE


def test_a_choice_that_rounding_cannot_explain_would_be_noticed():
    view = some_view(random.Random(2), Rules(passing="none"), moves=4)
    ((worlds, ends),) = searches.worlds_and_ends([view], 1)
    world, end = records(worlds)[0], records(ends).copy()[0]
    position = Position(**{name: world[name].tolist() for name in POSITION.names})
    move = view.legal[0].index
    while position.played != view.rules.laws.deck:
        make_move(view.rules.laws, position, move)
        move = highest(legal_moves(view.rules.laws, position))
    end["plays"] = position.plays
    assert worst_choice(view, world, end) > 1000 * NEAR_TIE


@pytest.mark.parametrize(
    ("preset", "players", "moves"),
    [("black-lady", 4, 0), ("kitty", 3, 25), ("partners", 6, 30), ("nakayoshi", 7, 42)],
)
def test_master_and_the_coach_answer_as_they_do_natively(in_site, preset, players, moves):
    view = some_view(random.Random(3), Rules.preset(preset, players=players), moves)
    assert len(view.legal) > 1
    assert in_site(searches.master, view) == searches.master(view)
    assert in_site(searches.hint, view) == searches.hint(view)
    cards = view.legal[: view.cards_due]
    assert in_site(searches.judge, view, cards) == searches.judge(view, cards)


def test_searches_give_back_their_memory(python, in_site):
    view, used = some_view(random.Random(4), Rules(), moves=20), []
    for _ in range(2):
        in_site(searches.worlds_and_ends, [view] * 100, 2)
        used.append(python.heap_bytes())
    assert used[0] == used[1]


def test_an_array_of_numpys_default_integers_is_refused_and_not_misread(python):
    with pytest.raises(Error, match="count_ways"):
        python.run(
            "import numpy as np; from hearts.kernels.sampling import Sampler\n"
            "Sampler(np.arange(2), np.ones((2, 2)), np.array([1, 1]))"
        )
