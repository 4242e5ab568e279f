"""The coach needs no more than one player can write down."""

import random

import pytest

from hearts import Record, coach
from hearts.core.record import written_deal, written_record
from tests.support.games import from_one_hand, random_deal, random_move, random_rules, random_totals


def analysis_of(start, written, seat):
    record = written_record("classic", [""] * start.rules.players, start, [written])
    return coach.analyse(Record.from_dict(record).game.deal.view(seat)).to_json()


@pytest.mark.parametrize("seed", range(6))
def test_analysis_from_one_hand_equals_analysis_from_the_whole_record(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    totals = random_totals(rules, rng)
    deal = random_deal(rules, rng, totals=totals)
    for _ in range(rng.randrange(rules.players * (rules.hand_size - 1))):
        random_move(deal, rng)
    while len(deal.view(seat := deal.to_move[0]).legal) == 1 and len(deal.hand(seat)) > 1:
        random_move(deal, rng)

    whole = analysis_of(deal.start, written_deal(deal), seat)
    assert whole["moves"]
    assert analysis_of(deal.start, from_one_hand(deal, seat), seat) == whole
