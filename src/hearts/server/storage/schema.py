"""The SQL tables as they are now. A change here needs a migration, and a new `REVISION`."""

import sqlalchemy as sa

REVISION = "0005"

metadata = sa.MetaData()

# A table of players, or anything else that is a log.
logs = sa.Table(
    "logs",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("seq", sa.Integer, nullable=False),
    sa.Column("summary", sa.Text, nullable=False),  # JSON, for lists; the events are the truth
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
)

# Its key is what stops two writers from both winning.
events = sa.Table(
    "events",
    metadata,
    sa.Column("log", sa.Text, primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("type", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Index("events_by_type", "log", "type", "seq"),
    sqlite_with_rowid=False,
)

# The requests that have been carried out, so that none is carried out twice.
receipts = sa.Table(
    "receipts",
    metadata,
    sa.Column("log", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("request", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

members = sa.Table(
    "members",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("log", sa.Text, primary_key=True),
    sa.Column("listed", sa.Boolean, nullable=False),
    sqlite_with_rowid=False,
)

# The players that a linked browser stands for, or once did. A browser is its cookie's hash.
identities = sa.Table(
    "identities",
    metadata,
    sa.Column("browser", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("since", sa.Double, primary_key=True),
    sa.Column("until", sa.Double),
    sa.Column("owner", sa.Text, nullable=False, index=True),  # the browser that keeps the player
)

# How people can tell the browsers that have made or claimed a personal link.
browsers = sa.Table(
    "browsers",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("agent", sa.Text, nullable=False),
)

# Personal links that have not been claimed. Secrets are stored hashed.
links = sa.Table(
    "links",
    metadata,
    sa.Column("secret", sa.Text, primary_key=True),
    sa.Column("maker", sa.Text, nullable=False),
    sa.Column("expires", sa.Double, nullable=False, index=True),
)

# One seat's deal, as the coach graded it.
reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("game", sa.Text, primary_key=True),  # a table or a record
    sa.Column("deal", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("player", sa.Text, index=True),  # whose moves they were, if one person's
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
    sa.Column("cost", sa.Double, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
)

# Game records, imported to be reviewed.
records = sa.Table(
    "records",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, nullable=False, index=True),
    sa.Column("summary", sa.Text, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
)

# The puzzles that a player has answered.
practice = sa.Table(
    "practice",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("puzzle", sa.Text, primary_key=True),
    sa.Column("streak", sa.Integer, nullable=False),
    sa.Column("due", sa.Double, nullable=False),
)

# What was played at each table, in brief. It can always be worked out again from the events.
accounts = sa.Table(
    "accounts",
    metadata,
    sa.Column("log", sa.Text, primary_key=True),
    sa.Column("seq", sa.Integer, nullable=False),  # the last event that it covers
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
)
