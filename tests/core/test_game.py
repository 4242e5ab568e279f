import hashlib
import itertools
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest

from hearts import Card, Deal, Game, IllegalMove, Rules
from hearts.core.cards import texts
from hearts.core.deal_checks import MAX_TOTAL
from hearts.core.shuffle import shuffled
from hearts.core.standing import Standing
from tests.support.games import play_out, random_deal, random_move, random_rules
from tests.support.rigged import moon_hands, shoot

HANDS = [texts(hand) for hand in shuffled(Rules(), seed=1).hands]
SHORT_HANDS = [hand[1:] for hand in HANDS]


def test_a_seed_deals_the_same_in_every_release():
    assert (
        " ".join(texts(Game(Rules(), seed=1).deal.hand(0)))
        == "5C 6C QC AC 4D AD 2H 6H 7H 9H JH 8S QS"
    )
    dealt = []
    for players in range(3, 7):
        for seed in (0, 1, -1, 2**200):
            game, rng = Game(Rules(players=players, deals=3), seed=seed), random.Random(1)
            while play_out(game.deal, rng) and not game.over:
                game.next_deal()
            dealt += [texts(deal.dealt(seat)) for deal in game.deals for seat in range(players)]
    assert hashlib.sha256(str(dealt).encode()).hexdigest()[:16] == "da42241ceeefff6b"


def test_without_a_seed_pythons_random_state_does_not_deal():
    def hand():
        random.seed(1)
        return Game(Rules()).deal.hand(0)

    assert hand() != hand()


def test_every_seat_is_as_likely_to_get_a_card():
    deals = [shuffled(Rules(), seed=1, number=number).hands for number in range(1000)]
    for seat in range(4):
        assert 200 < sum(Card("QS") in hands[seat] for hands in deals) < 300


def known_to(deal, seat):
    answers = (deal.widow_seen_by(seat), deal.points_seen_by(seat), deal.is_settled_for(seat))
    return answers if seat is None else (*answers, deal.view(seat), deal.view(seat).unseen)


def test_nothing_that_a_seat_is_told_changes_with_the_hidden_cards():
    rng, compared = random.Random(1), Counter()
    for _ in range(300):
        rules = random_rules(rng)
        deal, me = random_deal(rules, rng), rng.choice([None, *range(rules.players)])
        for _ in range(rng.randrange(rules.hand_size * rules.players)):
            random_move(deal, rng)
        others = [seat for seat in range(rules.players) if seat != me]
        passed_by_me = () if me is None else (*deal.passed(me), *deal.received(me))
        in_widow = [card for card in deal.widow if card not in deal.widow_seen_by(me)]
        hidden = in_widow + [c for s in others for c in deal.hand(s) if c not in passed_by_me]
        # Cards with points are the likeliest to give something away.
        hidden.sort(
            key=lambda card: rng.random() - (card in in_widow) - bool(rules.points_of(card))
        )
        for pair in itertools.islice(itertools.combinations(hidden[:4], 2), 4):
            swap = dict(zip(pair, pair[::-1], strict=True))
            if swapped := with_cards_swapped(deal, swap):
                assert known_to(swapped, me) == known_to(deal, me)
                crosses = (pair[0] in in_widow) != (pair[1] in in_widow)
                compared[crosses, deal.widow_taker is not None] += 1
    assert min(compared[kind] for kind in itertools.product([True, False], repeat=2)) > 10


def with_cards_swapped(deal, swap):
    """The same deal and moves with two cards exchanged, or None where the play could not be so."""

    def swapped(cards):
        return [swap.get(card, card) for card in cards]

    other = Deal(deal.rules, map(swapped, deal.layout.hands), widow=swapped(deal.widow))
    try:
        for seat, cards in deal.moves:
            other.move(seat, swapped(cards))
    except IllegalMove:
        return None
    return other if other.turn == deal.turn else None  # Who holds the opening club is public.


def test_cards_leave_at_once_and_arrive_when_all_have_passed():
    deal = Deal(Rules(), HANDS)
    early = deal.view(1)
    for seat in (0, 3, 1):
        deal.pass_cards(seat, HANDS[seat][:3])
    view = deal.view(1)
    assert (len(view.hand), view.received, view.legal, deal.to_move) == (10, (), (), (2,))
    deal.pass_cards(2, HANDS[2][:3])
    assert texts(deal.view(1).received) == HANDS[0][:3]
    assert set(texts(deal.hand(1))) == {*HANDS[1][3:], *HANDS[0][:3]}
    assert texts(early.hand) == HANDS[1]
    with pytest.raises(AttributeError):
        early.hand = ()


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: Deal("classic", HANDS), "not-rules"),
        (lambda: Deal(Rules(), HANDS[:3]), "not-one-per-seat"),
        (lambda: Deal(Rules(), [HANDS[0], *HANDS[:3]]), "dealt-twice"),
        (lambda: Deal(Rules(), [HANDS[0][1:], *HANDS[1:]]), "wrong-hand-size"),
        (lambda: Deal(Rules(removed=HANDS[0][1:5]), HANDS), "dealt-removed"),
        (lambda: Deal(Rules(), [range(13)] * 4), "bad-card"),
        (lambda: Deal(Rules(), HANDS, number=-1), "bad-number"),
        (lambda: Deal(Rules(), HANDS, totals=[0, 0, 0, 0.0]), "bad-number"),
        (lambda: Deal(Rules(), HANDS, totals={1, 2, 3, 4}), "not-a-list"),
        (lambda: Deal(Rules(), HANDS).hand(-1), "bad-number"),
        (lambda: Deal(Rules(), HANDS).view(True), "bad-number"),
        (lambda: Deal(Rules(), HANDS).pass_cards(4, HANDS[0][:3]), "bad-number"),
        (lambda: Deal(Rules(), HANDS).pass_cards(0, "2C 3C 4C"), "not-a-list"),
        (lambda: Deal(Rules(), HANDS).play("ZZ"), "bad-card"),
        (lambda: Deal(Rules(), HANDS).points_seen_by(4), "bad-number"),
        (lambda: Deal(Rules(), HANDS).choose_moon("best"), "bad-choice"),
        (lambda: Deal(Rules(), HANDS, carry=-1), "bad-number"),
        (lambda: Deal(Rules(teams=2), HANDS, totals=[1, 2, 1, 3]), "partners-differ"),
        (lambda: Deal(Rules(), HANDS, widow=HANDS[0][:1]), "dealt-twice"),
        (lambda: Deal(Rules(widow=1), SHORT_HANDS, widow=HANDS[0][:1]), "wrong-widow-size"),
        (lambda: Deal(Rules(widow=1, widow_shown="half"), SHORT_HANDS), "widow-needed"),
        (lambda: Game(Rules(widow=1), widow=HANDS[0][:4]), "missing-field"),
        (lambda: Game(Rules(), seed="1"), "bad-seed"),
    ],
)
def test_malformed_input_is_no_illegal_move(call, reason):
    with pytest.raises(ValueError, match=r"\.$") as refusal:
        call()
    assert refusal.value.reason == reason
    assert not isinstance(refusal.value, IllegalMove)


def test_the_next_deal_waits_for_this_one_and_none_follows_the_last():
    game = Game(Rules(deals=1), seed=1)
    with pytest.raises(IllegalMove) as early:
        game.next_deal()
    assert (game.winners, game.ranks) == ((), (1, 1, 1, 1))
    play_out(game.deal, random.Random(1))
    with pytest.raises(IllegalMove) as late:
        game.next_deal()
    assert (early.value.reason, late.value.reason) == ("deal-not-over", "game-over")
    assert str(pickle.loads(pickle.dumps(late.value))) == str(late.value)


def test_a_tiebreak_goes_on_though_every_total_falls_below_the_target():
    standing = Standing.start(Rules(ties="play-on")).after([101, 5, 5, 50]).after([-26, 0, 0, 0])
    assert not standing.over
    assert standing.after([0, 1, 0, 0]).winners == (2,)


def test_reprieves_need_a_change_and_do_not_chain():
    start = Standing.start(Rules.preset("classic", reprieves={100: 50, 50: 0}))
    standing = start.after([100, 50, 51, 0])
    assert (standing.totals, standing.over) == ((50, 0, 51, 0), False)
    assert standing.after([0, 0, -1, 0]).totals == (50, 0, 0, 0)


def test_every_game_ends_after_its_thousandth_deal_with_ties_shared():
    rules = Rules(passing="none", ties="play-on")
    for first, winners in ((998, ()), (999, (0, 1))):
        game = Game(rules, hands=moon_hands(rules, 0), first_deal=first, start_totals=[26, 0, 9, 9])
        shoot(game.deal, 0)
        assert game.winners == winners


def test_a_game_can_go_on_from_the_largest_totals_it_accepts():
    with pytest.raises(ValueError, match="start_totals"):
        Game(Rules(deals=2), start_totals=[MAX_TOTAL] * 4)
    game = Game(Rules(deals=2), seed=1, start_totals=[MAX_TOTAL // 2] * 4)
    play_out(game.deal, random.Random(1))
    assert game.next_deal().number == 1


def test_importing_the_library_loads_only_the_standard_library():
    script = "import sys; had = {*sys.modules}; import hearts; print(*{*sys.modules} - had)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"hearts"}


def test_a_game_with_no_clear_bonus_cannot_begin_with_a_carry():
    assert Game(Rules(clear_bonus=26), start_carry=2).carry == 2
    with pytest.raises(ValueError, match="clear bonus"):
        Game(Rules(), start_carry=2)
