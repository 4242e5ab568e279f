"""Behind a real nginx, with TLS."""

from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from hearts.app.archive.file import MAX_FILE_BYTES
from tests.support.clients import Person, play, reason
from tests.support.nginx import running_nginx
from tests.support.server import free_port, running_server


@pytest.mark.slow
def test_friends_play_through_nginx_with_tls(tmp_path):
    port = free_port()
    public = f"https://localhost:{port}"
    with (
        running_server(
            tmp_path, "--public-url", public, "--limit", "tables_per_address=1"
        ) as server,
        running_nginx(tmp_path, port=port, upstream=server.port) as tls,
    ):
        ann, bob = (Person(public, tls=tls, headers={"Origin": public}) for _ in range(2))
        assert ann.get("/server").json()["public_url"] == public
        id = ann.create(preset="one-deal", seats=["me", "open", "easy", "easy"])["id"]
        assert "; Secure" in ann.get("/tables").headers["set-cookie"]
        bob.join(id)
        with bob.socket(id, origin=public) as socket:
            assert socket.until("dealt")["hand"] == bob.look(id)["hand"]
            assert play(id, [ann, bob])["totals"] == socket.until("game-over")["totals"]

        for origin in ("https://evil.example", f"http://localhost:{port}"):
            assert reason(ann.post("/tables", headers={"Origin": origin}), 403) == "other-origin"
            with pytest.raises(InvalidStatus, match="403"), bob.socket(id, origin=origin):
                pass
        forged = bob.post("/tables", headers={"X-Forwarded-For": "192.0.2.7"})
        assert reason(forged, 429) == "too-many-tables"


@pytest.mark.slow
def test_nginx_takes_more_players_and_larger_files_than_its_defaults_allow(tmp_path):
    port = free_port()
    public = f"https://localhost:{port}"
    with (
        running_server(
            tmp_path, "--public-url", public, "--limit", "sockets_per_player=0"
        ) as server,
        running_nginx(tmp_path, port=port, upstream=server.port) as tls,
        ExitStack() as sockets,
    ):
        ann = Person(public, tls=tls)
        ids = [ann.create(seats=["me", "open", "open", "open"])["id"] for _ in range(27)]
        for id in ids * 10:
            sockets.enter_context(ann.socket(id, ping_interval=None))
        assert ann.get("/health").json()["sockets"] == 270
        largest = ann.post("/me/import", content=b"x" * MAX_FILE_BYTES)
        assert reason(largest, 400) == "not-a-data-file"
