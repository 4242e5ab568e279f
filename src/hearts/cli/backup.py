"""`hearts backup`."""

from typing import Annotated

import typer

from hearts.cli import console
from hearts.cli.serve import DatabaseOption
from hearts.locales import Message
from hearts.server.storage.backup import back_up
from hearts.server.storage.engines import database_url, described


def backup(
    to: Annotated[str, typer.Argument(metavar="TO", help="serve.backup-to-help")],
    db: DatabaseOption = None,
) -> None:
    source, target = database_url(db), database_url(to)
    back_up(source, target)
    console.show(Message("serve.backed-up", source=described(source), database=described(target)))
