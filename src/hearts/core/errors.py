"""Errors that can tell their cause in either language."""

import reprlib

from hearts.locales import Argument, Message

_SHOWN_LENGTH = 40


class InputError(ValueError):
    """Input that is refused. `reason` is for programs and `message` is for people."""

    def __init__(self, reason: str, message: Message) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message

    def __str__(self) -> str:
        return self.message.text("en")


class IllegalMove(InputError):
    """A well-formed move that the rules forbid. The deal is left as it was."""


def refusal(key: str, /, **args: Argument) -> InputError:
    """The reason is the name of the words in their catalogue file."""
    return InputError(key.partition(".")[2], Message(key, **args))


def malformed(reason: str, /, **args: Argument) -> InputError:
    return refusal(f"error.{reason}", **args)


def illegal(reason: str, /, **args: Argument) -> IllegalMove:
    return IllegalMove(reason, Message(f"illegal.{reason}", **args))


def shown(value: object) -> str:
    """Someone's input as a message may quote it: short, on one line, and inert in a terminal."""
    try:
        text = value if isinstance(value, str) else reprlib.repr(value)
    except ValueError:  # an integer with more digits than Python will print
        text = "…"
    if len(text) > _SHOWN_LENGTH:
        text = text[: _SHOWN_LENGTH - 1] + "…"
    return printable(text)


def printable(text: str) -> str:
    """The text with control characters spelled out."""
    return "".join(c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in text)
