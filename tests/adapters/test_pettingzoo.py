import random

import pytest

from hearts import Deal, IllegalMove, Rules
from hearts.bots import make_bot
from hearts.core.cards import DECK
from tests.support.games import random_rules

pettingzoo_test = pytest.importorskip("pettingzoo.test", reason="needs the extra `pettingzoo`")

from hearts.adapters.pettingzoo import env  # noqa: E402

# With one penalty card, every deal has a moon.
MOONS = Rules(teams=2, moon="choose", points={f"{rank}H": 0 for rank in "23456789TJQKA"})
SETTINGS = [
    Rules(),
    Rules.preset("hearts-only", players=3),
    Rules.preset("nakayoshi", players=7),
    MOONS,
]


def cards_in(bits):
    return [card for card, bit in zip(DECK, bits, strict=True) if bit]


def deal_of(game):
    """The deal that an environment has just dealt."""
    views = list(map(game.unwrapped.view, game.possible_agents))
    widow = game.render().partition("widow:")[2].split()
    return Deal(views[0].rules, [view.hand for view in views], widow=widow, number=views[0].number)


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
    for seed in range(25):
        game = env(rules=random_rules(rng), render_mode="ansi")
        game.reset(seed=seed)
        deal, rewards = deal_of(game), {}
        for agent in game.agent_iter():
            seen, rewards[agent], over, _, _ = game.last()
            view, allowed = game.unwrapped.view(agent), cards_in(seen["action_mask"][:52])
            assert game.observation_space(agent).contains(seen)
            chosen = [card for card in cards_in(seen["observation"][52:104]) if card in view.hand]
            chosen = chosen if view.phase == "pass" else []
            assert allowed == [card for card in view.legal if card not in chosen]
            assert sorted(cards_in(seen["observation"][:52]) + chosen) == list(view.hand)
            if view.phase == "choose":
                game.step(52)
                deal.choose_moon("shooter")
                continue
            game.step(None if over else (card := rng.choice(allowed)).index)
            if not over and len(tray := [*chosen, card]) == view.cards_due:
                deal.move(view.seat, tray)
        assert [rewards[agent] for agent in game.possible_agents] == [-p for p in deal.points]


@pytest.mark.parametrize(
    ("options", "more"),
    [({}, 0), ({"teams": 2}, 0), ({"widow": 1}, 52 + 4), ({"second_pass": 1}, 2 * 52 + 1)],
)
def test_an_option_adds_to_the_observation_only_where_it_is_on(options, more):
    game = env(rules=Rules(**options))
    size = 3 * 52 + 4 * 52 * 4 + 4 + 1 + more
    assert game.observation_space("player_0")["observation"].shape == (size,)
    assert game.action_space("player_0").n == 52


@pytest.mark.parametrize(("action", "rewards"), [(52, {0, 13}), (53, {0, -13})])
def test_the_shooter_chooses_the_moon_with_two_more_actions(action, rewards):
    game = env(rules=MOONS)
    game.reset(seed=1)
    with pytest.raises(IllegalMove):
        game.step(action)
    while (allowed := game.last()[0]["action_mask"].nonzero()[0].tolist()) != [52, 53]:
        game.step(allowed[0])
    assert game.last()[0]["observation"][-1] == 1
    game.step(action)
    assert set(game.rewards.values()) == rewards


def test_only_its_taker_is_shown_a_hidden_widow():
    game = env(rules=Rules(widow=4, widow_shown="half", passing="none"), render_mode="ansi")
    game.reset(seed=1)
    hidden = deal_of(game).widow[2:]
    for _ in range(4):
        game.step(game.last()[0]["action_mask"].argmax())
    for agent in game.agents:
        planes = game.observe(agent)["observation"]
        piles = planes[3 * 52 : 19 * 52].reshape(4, 4, 52)[:, 2].sum(axis=0)
        for shown in (piles, planes[-56:-4]):
            is_taker = agent == game.agent_selection
            assert [card in cards_in(shown) for card in hidden] == [is_taker] * 2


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
    game.step(first)
    before = game.last()[0]["observation"].tolist()
    not_held = game.unwrapped.view("player_1").hand[0]
    for action in (first.index, not_held.index, not_held):
        with pytest.raises(IllegalMove):
            game.step(action)
    for action in (52, -1, None, "2C"):
        with pytest.raises(ValueError, match="action"):
            game.step(action)
    assert game.last()[0]["observation"].tolist() == before
