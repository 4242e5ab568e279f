"""Bringing a database's schema up to date."""

from pathlib import Path

import sqlalchemy as sa

from hearts.core.errors import refusal
from hearts.server.storage.engines import described
from hearts.server.storage.schema import REVISION, metadata

_MIGRATION_LOCK = 0x4845_4152_5453


def migrate(engine: sa.Engine, *, to: str = REVISION) -> None:
    """All or nothing, and one server at a time."""
    with engine.connect() as connection:
        is_current = revision_of(connection) == to
        if engine.name == "sqlite":
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    if is_current:
        return

    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("PRAGMA busy_timeout = 10000")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        if to == REVISION and revision_of(connection) is None:
            _create(connection)
        else:
            _upgrade(connection, to)
    engine.dispose()


def _create(connection: sa.Connection) -> None:
    """Makes what the migrations would, in a fraction of the time that Alembic takes to load."""
    metadata.create_all(connection, checkfirst=False)
    column = sa.Column("version_num", sa.String(32), primary_key=True)
    version = sa.Table("alembic_version", sa.MetaData(), column)
    version.create(connection)
    connection.execute(version.insert().values(version_num=REVISION))


def _upgrade(connection: sa.Connection, to: str) -> None:
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    settings.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(settings, to)


def revision_of(connection: sa.Connection) -> str | None:
    """None for an empty database. Another program's, or a later release's, is refused."""
    where = described(connection.engine.url)
    names = sa.inspect(connection).get_table_names()
    if "alembic_version" not in names:
        if names and connection.engine.name == "sqlite":
            raise refusal("serve.foreign-database", database=where)
        return None
    found = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if "logs" not in names or not (found.isdigit() and len(found) == len(REVISION)):
        raise refusal("serve.foreign-database", database=where)
    if found > REVISION:
        raise refusal("serve.newer-database", database=where)
    return found
