"""A real Ray cluster, on loopback."""

import json
import subprocess
import sys

import pytest

from hearts.arena import Tournament
from tests.support.arenas import figures
from tests.support.examples import DOCS, commands_of
from tests.support.outside_bots import class_named, program_that

pytestmark = pytest.mark.slow

# Even with the dashboard and usage statistics off, Ray's API server asks the cloud providers'
# metadata services where it runs. Nothing here needs that server, so it is never started.
HEAD = """
import sys, ray
from unittest import mock

with mock.patch("ray._private.node.Node.start_api_server"):
    cluster = ray.init("local", num_cpus=2, include_dashboard=False, object_store_memory=80_000_000)
print(cluster.address_info["gcs_address"], flush=True)
sys.stdin.read()
ray.shutdown()
"""
LOOPBACK_ONLY = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}


@pytest.fixture
def address(monkeypatch):
    pytest.importorskip("ray", reason="needs the extra `cluster`")
    for name, value in (LOOPBACK_ONLY | {"RAY_AUTH_MODE": "disabled"}).items():
        monkeypatch.setenv(name, value)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HEAD], text=True, **pipes) as head:
        address = head.stdout.readline().strip()
        assert address.startswith("127.0.0.1:")
        yield address


def test_a_cluster_gives_the_result_of_one_core(address):
    bots = ["medium", class_named("Whimsical"), program_that("unlucky")]
    options = ["--deals", "8", "--seed", "1", "--timeout", "60", "--lang", "en", "--json"]
    command = [sys.executable, "-m", "hearts", "arena", *bots, *options, "--ray", address]
    run = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert run.returncode == 0, run.stderr
    alone = Tournament(bots, deals=8, seed=1, timeout=60).run(workers=1)
    assert alone["faults"]
    assert figures(json.loads(run.stdout)) == figures(alone)

    (example,) = [line for _, line, _ in commands_of(DOCS / "arena.md") if "--ray auto" in line]
    shorter = [*example.replace("auto", address).split(), "--deals", "2", "--json"]
    run = subprocess.run([*command[:3], *shorter], capture_output=True, text=True, timeout=300)
    assert json.loads(run.stdout)["complete"], run.stderr
