"""`hearts backup`."""

from argparse import ArgumentParser, Namespace

from hearts.cli import console
from hearts.cli.serve import add_database
from hearts.core.errors import printable
from hearts.locales import Message
from hearts.server.storage.backup import Loss, back_up
from hearts.server.storage.engines import database_url, described

_KINDS = ("table", "pad", "club", "challenge")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("to", metavar="TO", help="serve.backup-to-help")
    add_database(parser)


def backup(args: Namespace) -> int:
    source, target = database_url(args.db), database_url(args.to)
    loss = back_up(source, target)
    if loss.tables or loss.logs:
        _name_the_loss(loss, described(source), described(target))
        return 1
    console.show(Message("serve.backed-up", source=described(source), database=described(target)))
    return 0


def _name_the_loss(loss: Loss, source: str, target: str) -> None:
    console.warn(Message("serve.backed-up-in-part", source=source, database=target))
    for table in loss.tables:
        console.warn(Message("serve.lost-rows", table=table))
    for id, kind in sorted(loss.logs.items()):
        what = Message(f"serve.log-{kind if kind in _KINDS else 'unknown'}")
        console.warn(Message("serve.lost-log", kind=what, id=printable(id)))
