from websockets.sync.client import connect

from hearts.app.club_results import ClubGames, PersonPage, StandingsView
from hearts.app.club_room import ClubMessage
from hearts.app.clubs import ClubList, ClubView
from hearts.server.storage import pruning
from tests.support.clients import Person, reason
from tests.support.pads import NAMES, numbers
from tests.support.server import server_thread
from tests.support.shapes import fitted


def test_a_link_shows_the_standings_live_and_lets_nobody_write(tmp_path):
    with server_thread(tmp_path / "db") as server:
        owner, watcher = Person(server.url), Person(server.url)
        made = owner.post("/clubs", {"name": "Fridays", "people": NAMES[:4], "preset": "one-deal"})
        club = fitted(ClubView, made.content)
        path, people = f"/clubs/{club['id']}", [person["id"] for person in club["people"]]
        draw = {"type": "draw", "id": "1", "people": people}
        assert reason(watcher.post(f"{path}/edits", draw), 403) == "club-read-only"
        assert reason(owner.post(f"{path}/edits", {**draw, "table": 2}), 400)
        (game,) = fitted(ClubView, owner.post(f"{path}/edits", draw).content)["evening"]["games"]

        address = f"{server.url.replace('http', 'ws', 1)}/api{path}/events"
        with connect(address, proxy=None) as socket:
            socket.recv(30)
            deal = {"type": "add", "id": "1", "after": None, "entry": numbers(0, 2, 4, 7)}
            owner.post(f"/pads/{game['pad']}/edits", deal)
            assert fitted(ClubMessage, socket.recv(30)) == {"type": "changed"}

        rows = fitted(StandingsView, watcher.get(f"{path}/standings?by=points").content)["rows"]
        assert [row["person"] for row in rows] == game["people"]
        assert fitted(ClubGames, watcher.get(f"{path}/games").content)["games"][0]["pad"] is None
        assert fitted(PersonPage, watcher.get(f"{path}/people/{people[0]}").content)["count"] == 1
        assert len(fitted(ClubList, owner.get("/clubs").content)["clubs"]) == 1
        assert reason(watcher.get(f"{path}/standings?season=x"), 404) == "no-such-season"
        with server.parts.database.engine.connect() as connection:
            assert pruning.plan(connection, days=-1, with_deals=True).games == []
