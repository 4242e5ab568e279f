"""`hearts prune`."""

from argparse import ArgumentParser, Namespace
from datetime import date

import sqlalchemy as sa

from hearts.cli import console
from hearts.cli.serve import add_database
from hearts.core import checks
from hearts.core.errors import refusal
from hearts.locales import Message
from hearts.server.storage import pruning
from hearts.server.storage.database import cause
from hearts.server.storage.engines import database_url, described, existing_engine
from hearts.server.storage.migrate import revision_of
from hearts.server.storage.schema import REVISION

# A whole id is an invitation, and the output of a scheduled command is often kept or mailed.
_ID_SHOWN = 6


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--days", type=int, default=30, metavar="N", help="serve.prune-days-help")
    parser.add_argument("--with-deals", action="store_true", help="serve.prune-with-deals-help")
    parser.add_argument("--delete", action="store_true", help="serve.prune-delete-help")
    add_database(parser)


def prune(args: Namespace) -> None:
    days, url = checks.whole_number("--days", args.days, 1, 36500), database_url(args.db)
    where, count = described(url), 0
    try:
        with existing_engine(url) as engine:
            with engine.connect() as connection:
                if (revision := revision_of(connection)) != REVISION:
                    reason = "prune-older-database" if revision else "no-database"
                    raise refusal(f"serve.{reason}", database=where)
                plan = pruning.plan(connection, days=days, with_deals=args.with_deals)
            for game in pruning.prune(engine, plan.games) if args.delete else plan.games:
                count += 1
                day = date.fromtimestamp(game.updated).isoformat()
                console.show(Message("serve.prune-game", id=game.id[:_ID_SHOWN], date=day))
    except sa.exc.DBAPIError as error:
        raise refusal("serve.prune-failed", database=where, cause=cause(error)) from None

    if count:
        key = "serve.pruned" if args.delete else "serve.prune-would"
        console.show(Message(key, count=count, database=where))
    else:
        console.show(Message("serve.prune-none", database=where))
    if plan.with_deals:
        console.show(Message("serve.prune-kept-deals", count=plan.with_deals))
    if plan.referred_to:
        console.show(Message("serve.prune-kept-referred", count=plan.referred_to))
