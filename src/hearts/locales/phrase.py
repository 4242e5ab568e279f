"""A message as JSON holds it, for a screen that puts it into words itself."""

from typing import Any

from typing_extensions import TypedDict


class Phrase(TypedDict):
    key: str
    args: dict[str, Any]
    """They may be phrases or lists themselves."""
