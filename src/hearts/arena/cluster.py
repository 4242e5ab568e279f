"""Spreading boards over a Ray cluster that is already running."""

import logging
import socket
from importlib.util import find_spec
from urllib.parse import urlsplit

from hearts.arena.schedule import Schedule
from hearts.arena.workers import Boards, ahead, play_in_worker
from hearts.core.errors import printable, refusal, shown

_CONNECT_SECONDS = 5
_CLIENT_PORT = 10001


def play_on_ray(schedule: Schedule, boards: range, address: str) -> Boards:
    if find_spec("ray") is None:
        raise refusal("arena.needs-ray")
    if address != "auto":
        _check_reachable(address)
    import ray

    ours = not ray.is_initialized()
    try:
        if ours:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        play = ray.remote(play_in_worker)
        shared = ray.put(schedule)
        cores = max(1, int(ray.cluster_resources().get("CPU", 1)))
        for result in ahead(lambda board: play.remote(shared, board), boards, cores):
            yield ray.get(result)
    except (ray.exceptions.RayError, ConnectionError, RuntimeError) as error:
        cause = printable((str(error).strip().splitlines() or [type(error).__name__])[-1])
        raise refusal("arena.ray-failed", address=shown(address), cause=cause) from None
    finally:
        if ours:
            ray.shutdown()


def _check_reachable(address: str) -> None:
    """Ray itself retries a wrong address for minutes."""
    is_client = address.startswith("ray://")
    try:
        parts = urlsplit(address if is_client else f"//{address}")
        host, port = parts.hostname, parts.port or (_CLIENT_PORT if is_client else None)
    except ValueError:
        host = port = None
    if not host or not port:
        raise refusal("arena.bad-ray-address", address=shown(address))
    try:
        socket.create_connection((host, port), _CONNECT_SECONDS).close()
    except (OSError, ValueError):
        raise refusal("arena.no-cluster", address=shown(address)) from None
