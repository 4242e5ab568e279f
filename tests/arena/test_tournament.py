import random
import statistics
from collections import Counter

import pytest

from hearts import Rules
from hearts.arena import Tournament
from hearts.arena.intervals import Mean, student_t
from hearts.bots import make_bot
from tests.support.arenas import figures
from tests.support.games import play_out, random_rules

TABLES = [*((players, 0) for players in range(3, 8)), (4, 2), (6, 2), (6, 3)]


@pytest.mark.parametrize(("players", "teams"), TABLES)
@pytest.mark.parametrize("bots", [2, 3, 4, 8])
def test_every_bot_holds_every_hand_once_and_the_sides_are_split_evenly(bots, players, teams):
    rules = Rules(players=players, teams=teams)
    schedule = Tournament(["random"] * bots, rules=rules, seed=1).schedule
    for board in range(20):
        seatings = schedule.seatings(board)
        assert all(sorted(seat) == list(range(bots)) for seat in zip(*seatings, strict=True))
        for seating in seatings:
            assert all(len({seating[seat] for seat in side}) == 1 for side in rules.sides)
            shares = [seating[: len(rules.sides)].count(bot) for bot in range(bots)]
            assert max(shares) - min(shares) <= 1
    assert len({tuple(schedule.seatings(board)[0]) for board in range(20)}) > 1


@pytest.mark.parametrize(("players", "teams"), TABLES)
def test_a_bot_alone_takes_each_side_in_turn_and_wins_its_share_against_itself(players, teams):
    rules = Rules.preset("nakayoshi", players=players, teams=teams, deals=2)
    tournament = Tournament(["random", "random"], rules=rules, games=2, seed=1, alone=True)
    seatings = tournament.schedule.seatings(0)
    assert [[s for s, bot in enumerate(each) if bot == 0] for each in seatings] == [
        list(side) for side in rules.sides
    ]
    alone, others = tournament.run(workers=1)["bots"]
    share = 1 / len(rules.sides)
    assert (alone["wins"], others["wins"]) == pytest.approx((share, 1 - share))
    assert alone["points"] == pytest.approx(others["points"])


def test_each_playing_has_the_same_widow_and_a_game_keeps_its_carry():
    rules, rng = Rules.preset("nakayoshi", players=5, clear_bonus=1), random.Random(1)
    schedule, carries = Tournament(["easy", "easy"], rules=rules, games=1, seed=1).schedule, []
    for board in range(3):
        deal = schedule.first_deal(board)
        assert deal.widow == schedule.first_deal(board).widow != schedule.first_deal(9).widow
        while following := schedule.next_deal(board, play_out(deal, rng)):
            assert following.carry == deal.result.after.carry
            carries.append((deal := following).carry)
    assert any(carries)


@pytest.mark.parametrize("options", [{"clear_bonus": 100}, {"moon": "others", "moon_points": 999}])
def test_an_interval_holds_its_mean_where_bonuses_or_moons_outweigh_the_pot(options):
    rules = Rules(points={f"{rank}H": 0 for rank in "23456789TJQK"} | {"QS": 1}, **options)
    for bot in Tournament(["easy", "random"], rules=rules, deals=9, seed=1).run(workers=1)["bots"]:
        low, high = bot["interval"]
        assert low <= bot["points"] <= high
        assert abs(bot["points"]) > rules.pot


def test_the_deals_go_round_every_pass_and_opening_seat():
    rules = Rules(players=3, passing=[1, 0], opening="rotate")
    deals = map(Tournament(["easy", "easy"], rules=rules).schedule.first_deal, range(6))
    assert len({(deal.pass_offset, deal.number % 3) for deal in deals}) == 6


def test_the_figures_are_those_of_the_deals_played_by_hand():
    levels, rules = ["easy", "random"], Rules(players=3, points={"QS": 0, "2H": 0, "3H": 0})
    tournament = Tournament(levels, rules=rules, deals=40, seed=3)
    schedule, leads, moons = tournament.schedule, [], Counter()
    for board in range(40):
        points = [0, 0]
        for seating in schedule.seatings(board):
            deal = schedule.first_deal(board)
            while deal.phase != "over":
                seat = deal.to_move[0]
                seed = schedule.bot_seed(board, deal.number, seat, 0)
                bot = make_bot(levels[seating[seat]], seed=seed)
                if deal.phase == "pass":
                    deal.pass_cards(seat, bot.choose_pass(deal.view(seat)))
                else:
                    deal.play(bot.choose_card(deal.view(seat)))
            for seat, bot in enumerate(seating):
                points[bot] += deal.points[seat] / 3
                moons[bot] += deal.shooter == seat
        leads.append(points[1] - points[0])

    result = tournament.run(workers=1)
    mean, margin = statistics.mean(leads), 2.0227 * statistics.stdev(leads) / 40**0.5
    (lead,), (easy, chance) = result["leads"], result["bots"]
    assert lead["lead"] == pytest.approx(mean) == chance["points"] - easy["points"]
    assert lead["interval"] == pytest.approx([mean - margin, mean + margin], abs=1e-3)
    assert chance["moons_shot"] == easy["moons_conceded"] == moons[1] > 0
    assert easy["moons_shot"] == chance["moons_conceded"] == moons[0]


def test_a_bot_leads_itself_by_nothing_under_any_rules():
    rng = random.Random(1)
    for _ in range(8):
        result = Tournament(["random", "random"], rules=random_rules(rng), deals=3).run(workers=1)
        assert result["leads"] == [
            {"bot": "random", "over": "random#2", "lead": 0, "interval": [0, 0]}
        ]


def test_whole_games_share_out_every_win():
    result = Tournament(["easy", "random"], rules=Rules(target=40), games=6, seed=1).run(workers=1)
    easy, chance = result["bots"]
    assert result["games"] == 6
    assert easy["wins"] + chance["wins"] == pytest.approx(1)
    assert easy["wins"] > 0.7
    assert 0 < easy["points"] < chance["points"] < 26


@pytest.mark.slow
def test_a_seed_gives_the_same_result_on_any_number_of_workers():
    def run(workers, seed=1):
        tournament = Tournament(["medium", "easy", "random"], deals=6, seed=seed)
        return figures(tournament.run(workers=workers))

    assert run(1) == run(3)
    assert run(1)["leads"] != run(1, seed=2)["leads"]


def test_an_interrupted_tournament_is_a_shorter_one_and_can_go_on():
    def interrupt(done):
        if done == 4:
            raise KeyboardInterrupt

    def whole(deals):
        return figures(Tournament(["easy", "random"], deals=deals, seed=1).run(workers=1))

    tournament = Tournament(["easy", "random"], deals=8, seed=1)
    with pytest.raises(KeyboardInterrupt):
        tournament.run(workers=1, progress=interrupt)
    assert figures(tournament.result()) == whole(4) | {"complete": False}
    assert figures(tournament.run(workers=1)) == whole(8)


@pytest.mark.parametrize(
    ("freedom", "tabled"), [(1, 12.706), (5, 2.571), (7, 2.365), (10, 2.228), (1000, 1.962)]
)
def test_students_t_matches_the_tables(freedom, tabled):
    assert student_t(freedom) == pytest.approx(tabled, abs=0.003)


def test_an_interval_covers_the_truth_nineteen_times_in_twenty():
    rng, covered = random.Random(1), 0
    for _ in range(2000):
        mean = Mean(-100, 100)
        for _ in range(8):
            mean = mean.after(rng.gauss(3, 5))
        covered += mean.interval[0] <= 3 <= mean.interval[1]
    assert 1870 <= covered <= 1930


def test_one_deal_claims_no_precision():
    result = Tournament(["easy", "random"], deals=1, seed=1).run()
    assert result["leads"][0]["interval"] == [-52, 52]
