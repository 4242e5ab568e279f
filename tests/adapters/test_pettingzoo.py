import random

import pytest

from hearts import Card, Deal, IllegalMove, Rules
from hearts.bots import make_bot
from hearts.core.cards import DECK
from tests.support.games import random_rules

pettingzoo_test = pytest.importorskip("pettingzoo.test", reason="needs the extra `pettingzoo`")

from hearts.adapters.pettingzoo import env  # noqa: E402

SETTINGS = [Rules(), Rules.preset("omnibus", players=6), Rules.preset("hearts-only", players=3)]


def cards_in(bits):
    return [card for card, bit in zip(DECK, bits, strict=True) if bit]


# PettingZoo warns of every observation with an action mask but those of its own games.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
@pytest.mark.parametrize("rules", SETTINGS, ids=repr)
def test_passes_pettingzoos_own_tests(rules):
    pettingzoo_test.api_test(env(rules=rules), num_cycles=100)
    pettingzoo_test.seed_test(lambda: env(rules=rules), num_cycles=100)


def test_renders_as_pettingzoo_expects():
    pettingzoo_test.render_test(env)


def test_the_mask_is_the_legal_cards_and_the_reward_is_minus_the_points():
    rng = random.Random(1)
    for seed in range(10):
        game = env(rules=random_rules(rng))
        game.reset(seed=seed)
        views, rewards = list(map(game.unwrapped.view, game.possible_agents)), {}
        deal = Deal(views[0].rules, [view.hand for view in views], number=views[0].number)
        for agent in game.agent_iter():
            seen, rewards[agent], over, _, _ = game.last()
            view, allowed = game.unwrapped.view(agent), cards_in(seen["action_mask"])
            chosen = cards_in(seen["observation"][52:104]) if view.phase == "pass" else []
            assert allowed == [card for card in view.legal if card not in chosen]
            assert sorted(cards_in(seen["observation"][:52]) + chosen) == list(view.hand)
            game.step(None if over else (card := rng.choice(allowed)).index)
            if not over and len(tray := [*chosen, card]) == view.cards_due:
                deal.move(view.seat, tray)
        assert [rewards[agent] for agent in game.possible_agents] == [-p for p in deal.points]


def test_a_pass_in_the_making_is_hidden_from_the_others():
    game = env()
    game.reset(seed=1)
    before = game.observe("player_1")["observation"].tolist()
    game.step(game.unwrapped.view("player_0").hand[0].index)
    assert game.observe("player_1")["observation"].tolist() == before


def test_an_illegal_action_is_refused_and_changes_nothing():
    game = env()
    game.reset(seed=1)
    first = make_bot("easy", seed=1).choose_pass(game.unwrapped.view("player_0"))[0]
    game.step(first.index)
    before = game.last()[0]["observation"].tolist()
    not_held = game.unwrapped.view("player_1").hand[0]
    for action in (first.index, not_held.index):
        with pytest.raises(IllegalMove):
            game.step(action)
    for action in (52, -1, None, Card("2C")):
        with pytest.raises(ValueError, match="action"):
            game.step(action)
    assert game.last()[0]["observation"].tolist() == before
