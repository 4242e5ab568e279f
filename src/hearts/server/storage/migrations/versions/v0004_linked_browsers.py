"""Each linked browser owns what it makes, so that it can be unlinked."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    identities = op.create_table(
        "identities",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("since", sa.Double, primary_key=True),
        sa.Column("until", sa.Double),
        sa.Column("owner", sa.Text, nullable=False, index=True),
    )
    op.create_table(
        "browsers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("agent", sa.Text, nullable=False),
    )
    connection = op.get_bind()
    rows = connection.execute(sa.text("SELECT secret, players FROM devices ORDER BY secret"))
    devices = {secret: players.split() for secret, players in rows}
    op.bulk_insert(identities, _identities(devices))
    op.drop_table("devices")

    # A link named the players of its maker. It now names the maker.
    makers = {" ".join(players): device for device, players in devices.items()}
    for secret, players in connection.execute(sa.text("SELECT secret, players FROM links")).all():
        connection.execute(
            sa.text("UPDATE links SET players = :maker WHERE secret = :secret"),
            {"maker": makers.get(players, players.split()[0]), "secret": secret},
        )
    op.alter_column("links", "players", new_column_name="maker")


def _identities(devices: dict[str, list[str]]) -> list[dict[str, object]]:
    """A device listed its link's players and then its own, and made things as the first."""
    by_length = sorted(devices.items(), key=lambda item: len(item[1]))
    owners = {players[-1]: device for device, players in by_length}
    sharing: dict[str, list[str]] = {}
    for device, players in devices.items():
        sharing.setdefault(players[0], [players[0]]).append(device)

    rows: list[tuple[str, str, int, str]] = []
    for device, players in devices.items():
        # The dates are unknown. Small numbers keep the order, latest first.
        for since, player in enumerate(reversed(players), start=1):
            rows.append(
                (device, player, since, device if since == 1 else owners.get(player, player))
            )
        rows += [(browser, device, len(players) + 1, device) for browser in sharing[players[0]]]
    return [dict(zip(("browser", "player", "since", "owner"), row, strict=True)) for row in rows]
