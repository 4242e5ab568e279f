"""`hearts prune`."""

from datetime import date
from typing import Annotated

import sqlalchemy as sa
import typer

from hearts.cli import console
from hearts.cli.serve import DatabaseOption
from hearts.locales import Message
from hearts.server.storage import pruning
from hearts.server.storage.database import cause
from hearts.server.storage.engines import cannot_open, database_url, described, existing_engine
from hearts.server.storage.migrate import revision_of
from hearts.server.storage.schema import REVISION

# A whole id is an invitation, and the output of a scheduled command is often kept or mailed.
_ID_SHOWN = 6


def prune(
    days: Annotated[
        int, typer.Option("--days", metavar="N", min=1, max=36500, help="serve.prune-days-help")
    ] = 30,
    with_deals: Annotated[
        bool, typer.Option("--with-deals", help="serve.prune-with-deals-help")
    ] = False,
    delete: Annotated[bool, typer.Option("--delete", help="serve.prune-delete-help")] = False,
    db: DatabaseOption = None,
) -> None:
    url = database_url(db)
    where, count = described(url), 0
    try:
        with existing_engine(url) as engine:
            with engine.connect() as connection:
                if (revision := revision_of(connection)) != REVISION:
                    reason = "prune-older-database" if revision else "no-database"
                    raise cannot_open(reason, database=where)
                plan = pruning.plan(connection, days=days, with_deals=with_deals)
            for game in pruning.prune(engine, plan.games) if delete else plan.games:
                count += 1
                day = date.fromtimestamp(game.updated).isoformat()
                console.show(Message("serve.prune-game", id=game.id[:_ID_SHOWN], date=day))
    except sa.exc.DBAPIError as error:
        raise cannot_open("prune-failed", database=where, cause=cause(error)) from None

    if count:
        key = "serve.pruned" if delete else "serve.prune-would"
        console.show(Message(key, count=count, database=where))
    else:
        console.show(Message("serve.prune-none", database=where))
    if plan.with_deals:
        console.show(Message("serve.prune-kept-deals", count=plan.with_deals))
    if plan.referred_to:
        console.show(Message("serve.prune-kept-referred", count=plan.referred_to))
