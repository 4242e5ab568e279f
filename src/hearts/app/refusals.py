"""How the application says no. Each door turns a refusal into its own kind of answer."""

from typing_extensions import TypedDict

from hearts.core.errors import IllegalMove, InputError
from hearts.locales import Argument, Language, Message
from hearts.locales.phrase import Phrase
from hearts.table.errors import NotAllowed


class Refusal(TypedDict):
    reason: str
    message: str
    phrase: Phrase
    """The message as a catalogue key, for a page that may change language."""


class Refused(InputError):
    """A refusal with an HTTP status of its own."""

    def __init__(
        self, status: int, reason: str, message: Message, retry_after: int | None = None
    ) -> None:
        super().__init__(reason, message)
        self.status, self.retry_after = status, retry_after

    def __reduce__(self) -> tuple[object, ...]:
        return Refused, (self.status, self.reason, self.message, self.retry_after)


def refused(status: int, reason: str, /, **args: Argument) -> Refused:
    """The words are in `refusal.json`, unless the reason names a file, as `pad.read-only` does."""
    key = reason if "." in reason else f"refusal.{reason}"
    return Refused(status, key.partition(".")[2], Message(key, **args))


def status_of(error: InputError) -> int:
    if isinstance(error, Refused):
        return error.status
    if isinstance(error, NotAllowed):
        return 403
    return 422 if isinstance(error, IllegalMove) else 400


def refusal_of(error: InputError, language: Language) -> Refusal:
    message = error.message
    return {"reason": error.reason, "message": message.text(language), "phrase": message.to_json()}
