"""Bringing a database's schema up to date."""

from pathlib import Path

import sqlalchemy as sa

from hearts.server.storage.engines import cannot_open, described
from hearts.server.storage.schema import REVISION

_MIGRATION_LOCK = 0x4845_4152_5453


def migrate(engine: sa.Engine, *, to: str = REVISION) -> None:
    """All or nothing, and one server at a time."""
    with engine.connect() as connection:
        is_current = revision_of(connection) == to
        if engine.name == "sqlite":
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    if is_current:
        return

    # Imported here, since most starts do not need it.
    from alembic import command, config

    settings = config.Config()
    folder = str(Path(__file__).with_name("migrations"))
    settings.set_main_option("script_location", folder.replace("%", "%%"))
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("PRAGMA busy_timeout = 10000")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        settings.attributes["connection"] = connection
        command.upgrade(settings, to)
    engine.dispose()


def revision_of(connection: sa.Connection) -> str | None:
    """None for an empty database. Another program's, or a later release's, is refused."""
    where = described(connection.engine.url)
    names = sa.inspect(connection).get_table_names()
    if "alembic_version" not in names:
        if names and connection.engine.name == "sqlite":
            raise cannot_open("foreign-database", database=where)
        return None
    found = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if "logs" not in names or not (found.isdigit() and len(found) == len(REVISION)):
        raise cannot_open("foreign-database", database=where)
    if found > REVISION:
        raise cannot_open("newer-database", database=where)
    return found
