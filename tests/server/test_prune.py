"""`hearts prune`, beside a running server."""

from contextlib import closing

import sqlalchemy as sa

from hearts.server.storage import pruning, schema
from hearts.server.storage.database import Database
from tests.support.cli import hearts
from tests.support.clients import SHORT_DECK, Person, first_move, play, reason, table_of
from tests.support.mistakes import keep_review, review_with
from tests.support.server import server_thread, wait_until

BOTS = ["me", "easy", "easy", "easy"]
LOBBY = ["me", "open", "open", "open"]


def let_days_pass(database, days):
    with closing(Database(database)) as store, store.engine.begin() as connection:
        connection.execute(
            schema.logs.update().values(updated=schema.logs.c.updated - days * 86400)
        )


def rows_in(database):
    with closing(Database(database)) as store, store.engine.connect() as connection:
        tables = schema.metadata.tables.values()
        return {
            (table.name, *row) for table in tables for row in connection.execute(table.select())
        }


def with_a_deal_done(person, **body):
    id = person.create(seats=BOTS, rules=SHORT_DECK, **body)["id"]
    play(id, [person], until=lambda table: table["phase"] == "deal-over")
    return id


def branch_of(person, id):
    branch = table_of(person.post(f"/reviews/{id}/0/0/branches", {"plays": 24}), 201)["id"]
    person.wait_for_move(branch)
    return branch


def prune(database, *flags):
    run = hearts("prune", "--db", database, *flags)
    assert (run.status, run.err) == (0, "")
    return run.out


def test_only_abandoned_games_go_and_only_when_asked(database, tmp_path):
    with server_thread(database) as server:
        me = Person(server.url)
        lobby, begun = me.create(seats=LOBBY)["id"], me.create(seats=BOTS)["id"]
        play(begun, [me], until=lambda table: table["phase"] == "play" and table["legal"])
        counted, finished = (
            with_a_deal_done(me),
            me.create(preset="one-deal", rules=SHORT_DECK, seats=BOTS)["id"],
        )
        play(finished, [me])
        rematch = table_of(me.ask(finished, "rematch"))["id"]
        me.wait_for_move(rematch)
        wait_until(lambda: me.look(rematch)["to_move"] in ([0], []))
        assert me.post("/pads", {"names": ["A", "B", "C", "D"]}).status_code == 201
        let_days_pass(database, 31)
        recent = me.create(seats=LOBBY)["id"]
        before = rows_in(database)

        said = prune(database)
        assert "2 abandoned games would be deleted" in said
        assert "1 abandoned game stays because it has a finished deal" in said
        assert "1 abandoned game stays because a review" in said
        assert (lobby[:6] in said, begun[:6] in said, lobby in said) == (True, True, False)
        assert "no abandoned games" in prune(database, "--days", 32, "--delete")
        assert rows_in(database) == before

        assert "Deleted 2 abandoned games" in prune(database, "--delete")
        assert {table["id"] for table in me.tables()} == {counted, finished, rematch, recent}
        others = {row for row in before if lobby not in row and begun not in row}
        assert others == rows_in(database) & before

        # The server still has both in memory.
        assert reason(me.ask(lobby, "join", name="Ann"), 404) == "no-such-table"
        assert reason(me.get(f"/tables/{begun}"), 404) == "no-such-table"
        assert hearts("backup", tmp_path / "copy", "--db", database).status == 0

        let_days_pass(database, 2)
        prune(database, "--delete")
        assert len(rows_in(database)) == len(others)


def test_a_game_stays_while_something_that_stays_refers_to_it(database):
    with server_thread(database) as server:
        me, friend = Person(server.url), Person(server.url)
        reviewed, sent, parent, alone = (with_a_deal_done(me) for _ in range(4))
        keep_review(server, me.http.cookies["hearts"], review_with([1]), game=reviewed)
        challenge = me.post("/challenges", {"table": sent, "deal": 0}).json()["id"]
        entered = friend.post(f"/challenges/{challenge}/join").json()["table"]
        branch_of(me, alone)
        let_days_pass(database, 40)
        branch = branch_of(me, parent)

        assert "Deleted 2 abandoned games" in prune(database, "--with-deals", "--delete")
        assert {table["id"] for table in me.tables()} == {reviewed, sent, parent, branch}
        assert play(entered, [friend])["phase"] == "game-over"


def test_a_game_that_moves_after_the_plan_is_made_stays_whole(database):
    with server_thread(database) as server, closing(Database(database)) as store:
        me = Person(server.url)
        id = me.create(preset="one-deal", rules=SHORT_DECK, seats=BOTS)["id"]
        wait_until(lambda: me.look(id)["to_move"] == [0])
        let_days_pass(database, 40)
        with store.engine.connect() as connection:
            (game,) = pruning.plan(connection, days=30, with_deals=False).games
        table_of(me.move(id, first_move(me.look(id))))
        assert list(pruning.prune(store.engine, [game])) == []
        assert play(id, [me])["phase"] == "game-over"


def test_a_database_that_is_missing_or_older_is_left_alone(tmp_path):
    assert "no Hearts database" in hearts("prune", "--db", tmp_path / "db").refusal()
    assert list(tmp_path.iterdir()) == []
    with closing(Database(tmp_path / "db")) as store, store.engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '0002'"))
    assert "Serve it once" in hearts("prune", "--db", tmp_path / "db", "--delete").refusal()
    assert "--days" in hearts("prune", "--db", tmp_path / "db", "--days", 0).refusal()
