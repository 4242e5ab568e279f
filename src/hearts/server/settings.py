"""What an operator can choose."""

from dataclasses import dataclass, field, fields
from pathlib import Path

DEFAULT_PORT = 8000


@dataclass(frozen=True, slots=True)
class Limits:
    """Each is far above real play; 0 lifts it. A class behind one address fits the larger ones."""

    requests_per_player: int = 1200
    """Requests are counted by the minute."""
    requests_per_address: int = 12000
    tables_per_player: int = 120
    """New tables are counted by the hour."""
    tables_per_address: int = 1200
    stored_kb_per_player: int = 20_000
    """What is added to the database is counted by the day."""
    stored_kb_per_address: int = 100_000
    sockets_per_player: int = 20
    """So many sockets may be open at once."""
    sockets_per_address: int = 300
    sockets_per_table: int = 100
    sockets: int = 5000


LIMIT_NAMES = tuple(limit.name for limit in fields(Limits))
NO_LIMITS = Limits(**dict.fromkeys(LIMIT_NAMES, 0))


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    database: str | Path | None = None
    """A SQLite file or a `postgresql://` URL; by default, a file in the user's data folder."""
    public_url: str | None = None
    """The origin that a reverse proxy serves."""
    lan_url: str | None = None
    """The origin on the local network, when listening off loopback."""
    limits: Limits = field(default_factory=Limits)
    idle_seconds: float = 300
    """A table that nobody follows leaves memory after this long."""

    @property
    def reachable_at(self) -> str | None:
        """Others reach this server here, if they can at all."""
        return self.public_url or self.lan_url

    @property
    def limits_in_force(self) -> Limits:
        return self.limits if self.reachable_at else NO_LIMITS
