"""Statistics, puzzles and reviews tell of the play that stands, and of who really made it."""

import sqlite3
from contextlib import closing

import pytest

from hearts.app.ids import hashed
from hearts.app.past_games import PastGameView
from hearts.app.reviews import ReviewView, Steps
from hearts.learn.puzzles import Practice
from hearts.server.storage.schema import practice
from tests.support import coaching as support
from tests.support.clients import Person, friends, play, table_of
from tests.support.coaching import checked, short_record, whole_review
from tests.support.mistakes import review_with
from tests.support.server import server_thread
from tests.support.stored_logs import log_as_stored, move_for, seated

judge, uncompiled = support.judge, support.uncompiled

SHORT = short_record().game.rules.to_dict() | {"deals": 1}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The shared server must not be left believing that the search has been compiled."""
    with server_thread(tmp_path_factory.mktemp("played") / "hearts.db") as running:
        yield running


@pytest.fixture
def coach(judge):
    """It calls every move a mistake, at once."""
    judge.let_all_through()


def new_game(person, level="random", **rules):
    return person.create(rules=SHORT | rules, seats=["me", *[level] * 5])["id"]


def finished_game(person, level="random", **rules):
    return play(new_game(person, level, **rules), [person])["id"]


def only_set(person):
    (found,) = person.get("/me/statistics").json()["sets"]
    return found


def progress(person):
    """The deals reviewed, the deals offered for review, and whether any puzzle is due."""
    found = only_set(person)
    due = person.get("/me/puzzles").json()["due"]
    return found["reviewed"], len(found["unreviewed"]), due > 0


def undo_to_the_pass(person, id):
    while (table := table_of(person.move(id, {"undo": True})))["phase"] != "pass":
        pass
    return table


@pytest.mark.usefixtures("coach")
def test_a_review_goes_with_the_play_that_is_undone(me):
    id = finished_game(me)
    whole_review(me, f"/reviews/{id}/0/0")
    assert progress(me) == (1, 0, True)
    table = undo_to_the_pass(me, id)
    assert me.get("/me/puzzles").json()["due"] == 0

    table_of(me.move(id, {"pass": table["legal"][-3:]}))
    play(id, [me])
    assert progress(me) == (0, 1, False)
    whole_review(me, f"/reviews/{id}/0/0")
    assert progress(me) == (1, 0, True)


@pytest.mark.usefixtures("coach")
def test_only_a_players_own_request_makes_a_review_theirs(server, me):
    id = finished_game(me)
    whole_review(Person(server.url), f"/reviews/{id}/0/0")
    assert progress(me) == (0, 1, False)
    whole_review(me, f"/reviews/{id}/0/0")
    assert progress(me) == (1, 0, True)


def test_a_player_who_joins_a_review_under_way_gets_it(server, me, judge):
    id = finished_game(me)
    for person in (Person(server.url), me):
        assert not checked(ReviewView, person.post(f"/reviews/{id}/0/0"))["finished"]
    judge.let_all_through()
    whole_review(Person(server.url), f"/reviews/{id}/0/0")
    assert progress(me) == (1, 0, True)


def test_a_game_counts_against_the_weakest_level_that_played(me):
    id = new_game(me)
    play(id, [me], lambda table: len(table["hand"]) == 1 and table["legal"])
    for seat in range(1, 6):
        table_of(me.ask(id, "seats", seat=seat, to="medium"))
    play(id, [me])
    assert list(only_set(me)["levels"]) == ["random"]


def test_a_stored_visit_to_a_bots_seat_makes_no_game_against_people(server, me):
    id = new_game(me, "easy")
    play(id, [me], lambda table: len(table["hand"]) == 1 and table["legal"])
    visit = (seated("left", 1), seated("joined", 1, person="guest"))
    log_as_stored(server, id, *visit, seated("left", 1), seated("joined", 1, level="hard"))
    play(id, [me])
    assert list(only_set(me)["levels"]) == ["easy"]


@pytest.mark.usefixtures("coach")
def test_a_move_by_the_timer_is_help_and_not_the_players_error(server, me):
    id = me.create(rules=SHORT, seats=["me", *["random"] * 5], turn_seconds=3600)["id"]
    move_for(server, id, 0)
    play(id, [me])
    whole_review(me, f"/reviews/{id}/0/0")
    assert only_set(me)["had_help"]
    assert progress(me) == (0, 0, False)


def test_a_place_counts_only_for_someone_who_played_the_whole_game(server, me):
    id, late = new_game(me, deals=2), Person(server.url)
    play(id, [me], lambda table: table["result"])
    table_of(me.ask(id, "seats", seat=1, to="open"))
    late.join(id)
    play(id, [me, late])
    own, theirs = only_set(me)["overall"], only_set(late)["overall"]
    assert (own["deals"], sum(own["places"])) == (2, 1)
    assert (theirs["deals"], sum(theirs["places"])) == (1, 0)


def test_an_undone_ending_takes_the_place_with_it(me):
    id = finished_game(me, deals=2)
    assert sum(only_set(me)["overall"]["places"]) == 1
    table_of(me.move(id, {"undo": True}))
    overall = only_set(me)["overall"]
    assert (overall["deals"], sum(overall["places"])) == (1, 0)


@pytest.mark.usefixtures("coach")
def test_linked_browsers_share_their_games_and_the_latest_answer_wins(server, me):
    other = Person(server.url)
    whole_review(me, f"/reviews/{finished_game(me)}/0/0")
    finished_game(other)
    players = [hashed(person.http.cookies["hearts"]) for person in (me, other)]
    other.post("/me/claim", me.post("/me/links").json()).raise_for_status()
    assert only_set(other)["overall"]["deals"] == 2

    before = other.get("/me/puzzles").json()
    solved_twice = Practice(1, 0).after(True, 4e9)
    failed_since = Practice().after(False, 4e9 + 60)
    rows = [
        {"player": player, "puzzle": before["next"]["id"], **standing._asdict()}
        for player, standing in zip(players, (solved_twice, failed_since), strict=True)
    ]
    server.call(server.parts.database.write(lambda db: db.execute(practice.insert(), rows)))
    assert other.get("/me/puzzles").json()["next_due"] == failed_since.due


@pytest.mark.parametrize("with_seats", [True, False], ids=["now", "as first written"])
def test_a_saved_record_keeps_its_bots(me, with_seats):
    levels = ["easy", "random", "easy", "medium", "easy"]
    id = me.create(rules=SHORT, seats=[*levels, "me"], name="Ann")["id"]
    play(id, [me])
    record = me.get(f"/tables/{id}/record").json()
    game = me.post("/reviews", record if with_seats else record | {"seats": None}).json()
    assert game["seats"] == me.look(id)["seats"]
    table = table_of(me.post(f"/reviews/{game['id']}/0/5/branches", {"plays": None}), 201)
    assert [seat["level"] for seat in table["seats"]] == [*levels, None]


def test_a_records_seats_tell_a_named_bot_from_a_person_called_easy(me):
    record = short_record().to_dict() | {
        "players": ["easy", "Ume", "", "", "", ""],
        "seats": ["me", "medium", ["hard"], 3, "./program", "easy"],
    }
    seats = checked(PastGameView, me.post("/reviews", record), 201)["seats"]
    assert [(seat["name"], seat["level"]) for seat in seats[:2]] == [
        ("easy", None),
        ("Ume", "medium"),
    ]
    assert [seat["kind"] for seat in seats[2:]] == ["person", "person", "person", "bot"]


def test_a_review_names_those_who_played_its_deal(server):
    id, people = friends(server.url, 3)
    ann, bob, _ = people
    bob.join(id, name="Bob")
    play(id, people, lambda table: table["result"])
    table_of(bob.ask(id, "seats", seat=1, to="easy"))
    steps = checked(Steps, ann.get(f"/reviews/{id}/0/2/steps"))
    assert steps["table"]["seats"][1] == {"kind": "person", "name": "Bob", "level": None}
    assert (steps["table"]["seat"], steps["own_seat"]) == (2, 0)


def test_a_replay_tells_only_its_player_where_it_began(server, me):
    id = finished_game(me, deals=2)
    replay = table_of(me.post(f"/reviews/{id}/0/3/branches", {"plays": 7}), 201)["id"]
    play(replay, [me])
    origin = {"game": id, "deal": 0, "seat": 3, "plays": 7}
    assert checked(PastGameView, me.get(f"/reviews/{replay}"))["origin"] == origin
    assert Person(server.url).get(f"/reviews/{replay}").json()["origin"] is None


@pytest.mark.parametrize(
    "costs", [[2.26, 0.07], [0.55, 0.55, 0.55], [1.04, 0, 3.04, 0.04, 5.04], [0.15], [0, 0]]
)
@pytest.mark.parametrize("seed", range(4))
def test_the_shares_of_a_review_add_up_to_its_cost(costs, seed):
    review = review_with(costs, seed=seed)
    counted = [
        (s, m.cost) for s, m in zip(review.shares, review.moves, strict=True) if s is not None
    ]
    assert sum(share for share, _ in counted) == pytest.approx(review.cost)
    assert all(abs(share - cost) < 0.1 for share, cost in counted)


def pages_of(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return database.execute("SELECT name, pageno, pgsize, pagetype FROM dbstat").fetchall()


@pytest.mark.usefixtures("coach")
def test_statistics_open_with_a_damaged_page_and_count_the_loss(tmp_path):
    path, games = tmp_path / "hearts.db", 6
    with server_thread(path) as server:
        me = Person(server.url)
        for _ in range(games):
            whole_review(me, f"/reviews/{finished_game(me)}/0/0")
        only_set(me)
    check_each_damaged_page(me, path, games, kept=True)
    with server_thread(path) as server:
        server.call(server.store.delete("accounts"))
    check_each_damaged_page(me, path, games, kept=False)


def check_each_damaged_page(me, path, games, *, kept):
    """`kept` says whether the games' accounts have been worked out and stored."""
    last_leaves = {name: (n, size) for name, n, size, kind in pages_of(path) if kind == "leaf"}
    losses = {}
    for name in last_leaves.keys() & {"events", "members", "logs", "reviews", "accounts"}:
        (number, size), data = last_leaves[name], bytearray(path.read_bytes())
        data[(number - 1) * size : number * size] = b"\xff" * size
        (copy := path.with_name(f"{name}-{kept}.db")).write_bytes(data)
        with server_thread(copy) as server:
            me.go_to(server.url)
            found = me.get("/me/statistics").raise_for_status().json()
        lost = losses[name] = found["unreadable"]
        deals = sum(each["overall"]["deals"] for each in found["sets"])
        reviewed = sum(each["reviewed"] for each in found["sets"])
        assert (deals, reviewed) == (games - lost["games"], deals - lost["reviews"]), name

    assert losses["events"]["games"] in ([0] if kept else [1, 2])
    assert 0 < losses["reviews"]["reviews"] < games
    assert losses["members"] == losses["accounts"] == {"games": 0, "reviews": 0}
