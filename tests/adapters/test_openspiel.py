import inspect
import itertools
import random
from collections import Counter

import pytest

from hearts import Deal, IllegalMove, Rules
from hearts.adapters.openspiel import (
    from_action,
    from_history,
    openspiel_rules,
    read_histories,
    to_action,
    to_history,
)
from tests.support.games import play_out, random_deal, random_move, shared_file
from tests.support.rigged import moon_hands, skewed_hands

PARAMETERS = list(inspect.signature(openspiel_rules).parameters)


@pytest.fixture(scope="module")
def pyspiel():
    return pytest.importorskip("pyspiel", reason="pip install open-spiel to compare with it")


def play_both(game, deal, choose):
    state = game.new_initial_state()
    for action in to_history(deal):
        state.apply_action(action)
    while not state.is_terminal():
        seat = deal.to_move[0]
        legal = list(deal.view(seat).legal)
        chosen = []
        for _ in range(3 if deal.phase == "pass" else 1):
            assert state.current_player() == seat
            assert state.legal_actions() == sorted(map(to_action, legal))
            chosen.append(choose(seat, legal))
            legal.remove(chosen[-1])
            state.apply_action(to_action(chosen[-1]))
        if deal.phase == "pass":
            deal.pass_cards(seat, chosen)
        else:
            deal.play(chosen[0])
    assert [26 - points for points in deal.points] == state.returns()
    return state


def test_our_parameters_are_openspiels(pyspiel):
    ours = inspect.signature(openspiel_rules).parameters
    defaults = {name: parameter.default for name, parameter in ours.items()}
    assert defaults == pyspiel.load_game("hearts").get_parameters()
    assert openspiel_rules() == Rules.preset("classic", break_hearts="penalty")


def test_the_same_cards_turns_and_points_on_every_combination_of_options(pyspiel):
    rng, offsets = random.Random(1), Counter()
    for values in itertools.product([False, True], repeat=len(PARAMETERS)):
        parameters = dict(zip(PARAMETERS, values, strict=True))
        game, rules = pyspiel.load_game("hearts", parameters), openspiel_rules(**parameters)
        for number in range(4):
            deal = Deal(rules, skewed_hands(rules, rng), number=number)
            play_both(game, deal, lambda seat, legal: rng.choice(legal))
            offsets[deal.pass_offset] += 1

        shooter = rng.randrange(4)
        deal = Deal(rules, moon_hands(rules, shooter), number=3)

        def for_the_moon(seat, legal, shooter=shooter):
            return (max if seat == shooter else min)(legal, key=lambda card: card.rank)

        state = play_both(game, deal, for_the_moon)
        assert deal.shooter == shooter
        assert from_history(state.history(), rules=rules).points == deal.points
    assert set(offsets) == {0, 1, 2, 3}


def test_a_card_is_rank_times_four_plus_suit():
    assert [to_action(card) for card in ("2C", "2S", "3C", "QS", "AS")] == [0, 3, 4, 43, 51]
    assert [to_action(from_action(action)) for action in range(52)] == list(range(52))


def test_a_history_of_any_moment_reads_back():
    rng = random.Random(2)
    for number in range(4):
        deal = random_deal(openspiel_rules(), rng, number=number)
        while deal.phase != "over":
            history = to_history(deal)
            assert to_history(from_history(history)) == history
            random_move(deal, rng)
        assert from_history(to_history(deal)).points == deal.points


def test_openspiels_own_examples():
    text = shared_file("openspiel-deals.txt").read_text("utf-8")
    points = [deal.points for deal in read_histories(text, openspiel_rules())]
    assert [sum(seat) for seat in zip(*points, strict=True)] == [117, 147, 120, 136]
    with pytest.raises(IllegalMove, match=r"^Line 4: Deal 4, trick \d+") as refusal:
        list(read_histories(text, Rules.preset("classic")))
    assert refusal.value.reason == "hearts-not-broken"


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda history: history[:52], "history-too-short"),
        (lambda history: history[:55], "history-cut-in-pass"),
        (lambda history: [*history, 0], "too-many"),
        (lambda history: [4, *history[1:]], "bad-number"),
        (lambda history: [*history[:-1], 52], "bad-number"),
        (lambda history: [*history[:-1], -1], "bad-number"),
        (lambda history: [*history[:2], *history[1:-1]], "dealt-twice"),
        (lambda history: [*history[:-1], history[-2]], "already-played"),
        (lambda history: " ".join(map(str, history)), "not-a-list"),
    ],
)
def test_a_bad_history_is_refused(spoil, reason):
    rng = random.Random(3)
    history = to_history(play_out(random_deal(openspiel_rules(), rng), rng))
    with pytest.raises(ValueError, match=r"\.") as refusal:
        from_history(spoil(history))
    assert refusal.value.reason == reason


def test_a_history_needs_openspiels_table():
    with pytest.raises(ValueError, match="four players"):
        to_history(random_deal(Rules(players=5), random.Random(4)))


@pytest.mark.parametrize(
    "option",
    [("widow", 1), ("second_pass", 1), ("teams", 2), ("clear_bonus", 5), ("moon", "choose")],
)
def test_what_openspiel_does_not_have_is_refused_by_name(option):
    rng, rules = random.Random(5), openspiel_rules().replace(**dict([option]))
    history = to_history(random_deal(openspiel_rules(), rng))
    with pytest.raises(ValueError, match="{}={}".format(*option)):
        to_history(random_deal(rules, rng))
    with pytest.raises(ValueError, match="{}={}".format(*option)):
        from_history(history, rules=rules)
