"""Shapes that every route shares."""

from typing import Any, TypeAlias

from pydantic import BaseModel, ConfigDict

CardText: TypeAlias = str


def _leave_open(schema: dict[str, Any]) -> None:
    """A later release may add fields, so a client made from the schema must not refuse them."""
    del schema["additionalProperties"]


class Answer(BaseModel):
    """Every field of an answer is always sent, null or not."""

    model_config = ConfigDict(
        extra="forbid",
        json_schema_serialization_defaults_required=True,
        json_schema_extra=_leave_open,
    )


class Phrase(Answer):
    """A key of the catalogue and its arguments, which may be phrases or lists themselves."""

    key: str
    args: dict[str, Any]


class Refusal(Answer):
    reason: str
    message: str
    phrase: Phrase
    """The message as a catalogue key, for a page that may change language."""


class ServerInfo(Answer):
    levels: list[str]
    """The bots, weakest first."""
    default_level: str
    public_url: str | None
    """Where others reach this server; null when they cannot."""


class PersonalLink(Answer):
    token: str


class Browser(Answer):
    id: str
    name: str
    """What its person calls themselves, if anything."""
    agent: str
    """Its User-Agent header."""
    when: float | None
    """When it was linked, or made the link, in seconds since 1970."""


class Browsers(Answer):
    browsers: list[Browser]


class Health(Answer):
    status: str
    tables: int
    """In this server's memory."""
    sockets: int


class Done(Answer):
    """An answer with nothing more to say."""
