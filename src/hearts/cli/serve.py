"""`hearts serve`, which is also plain `hearts`."""

import gc
import logging
import os
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from hearts.cli import console
from hearts.core import checks
from hearts.core.errors import refusal, shown
from hearts.locales import Message
from hearts.server import network
from hearts.server.settings import LIMIT_NAMES, Limits, Settings

_LOG_LEVELS = ("debug", "info", "warning", "error")
_LOCAL_PROXIES = ("127.0.0.1", "::1")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", metavar="H", help="serve.host-help")
    parser.add_argument("--port", type=int, metavar="N", help="serve.port-help")
    parser.add_argument("--lan", action="store_true", help="serve.lan-help")
    parser.add_argument("--no-browser", action="store_true", help="serve.no-browser-help")
    add_database(parser)
    parser.add_argument("--public-url", metavar="URL", help="serve.public-url-help")
    for name, value in (("proxy", "ADDRESS"), ("limit", "NAME=N")):
        about = f"serve.{name}-help"
        parser.add_argument(f"--{name}", action="append", default=[], metavar=value, help=about)
    parser.add_argument("--log-level", metavar="LEVEL", help="serve.log-level-help")


def add_database(parser: ArgumentParser) -> None:
    default = os.environ.get("HEARTS_DB") or None
    parser.add_argument("--db", default=default, metavar="PATH_OR_URL", help="serve.db-help")


def serve(args: Namespace) -> None:
    host, lan, no_browser, db = args.host, args.lan, args.no_browser, args.db
    port = None if args.port is None else checks.whole_number("--port", args.port, 0, 65535)
    public_url = None if args.public_url is None else network.read_public_url(args.public_url)
    limits, proxies = _read_limits(args.limit), [network.read_proxy(text) for text in args.proxy]
    level = args.log_level or ("info" if public_url else "warning")
    _start_logging(checks.one_of("--log-level", level.lower(), _LOG_LEVELS))

    with network.listen(
        host or (network.EVERYWHERE if lan else network.LOOPBACK), port
    ) as listener:
        url = network.local_url(listener)
        # The browser starts while the server does, unless a database may yet be refused.
        if not no_browser and db is None:
            _open_browser(public_url or url)

        lan_url = network.lan_url(listener)
        settings = Settings(database=db, public_url=public_url, lan_url=lan_url, limits=limits)

        def on_ready() -> None:
            _announce(url, settings)
            if not no_browser and db is not None:
                _open_browser(public_url or url)

        # Even a young collection walks every busy table, while every move waits. Neither starting
        # nor serving makes many cycles, so collections can be minutes apart.
        gc.set_threshold(500_000, 5, 10)
        from hearts.server.run import run  # here, so that help and bad options need not wait

        trusted = proxies or (_LOCAL_PROXIES if public_url else ())
        run(settings, listener, proxies=trusted, on_ready=on_ready)


def _read_limits(assignments: Sequence[str]) -> Limits:
    limits = {}
    for assignment in assignments:
        name, _, number = assignment.partition("=")
        name = checks.one_of("--limit", name.strip().replace("-", "_"), LIMIT_NAMES)
        if not (number.strip().isdecimal() and len(number) < 10):
            raise refusal("serve.bad-limit", value=shown(assignment))
        limits[name] = int(number)
    return Limits(**limits)


def _start_logging(level: str) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("hearts").setLevel(level.upper())


def _announce(url: str, settings: Settings) -> None:
    console.show(Message("serve.running", url=url))
    if settings.public_url:
        console.show(Message("serve.public", url=settings.public_url))
    elif settings.lan_url:
        console.show(Message("serve.on-lan", url=settings.lan_url))
        _show_qr(settings.lan_url)
    console.show(Message("serve.how-to-stop"))


def _show_qr(url: str) -> None:
    import segno

    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    screen = console.screen()
    if screen.is_terminal and screen.color_system:
        # Coloured spaces scan on a light terminal and a dark one, in any font and encoding.
        for row in rows:
            for dark in row:
                screen.print("  ", style="on black" if dark else "on bright_white", end="")
            screen.print()
        return
    try:
        "█".encode(sys.stdout.encoding or "ascii")
        light = "██"
    except UnicodeError:
        light = "##"
    for row in rows:
        console.show("".join("  " if dark else light for dark in row))


def _open_browser(url: str) -> None:
    language = console.chosen_language()
    address = f"{url}/?lang={language}" if language else url
    # In a thread: some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
