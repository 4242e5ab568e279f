"""The terminal: its language, and output that any console can show."""

from __future__ import annotations

import codecs
import errno
import io
import json
import locale
import os
import sys
import unicodedata
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from hearts.locales import Language, Message

if TYPE_CHECKING:
    from rich.console import Console

    from hearts.locales.phrase import Phrase

# What stands in for a character that the console's encoding lacks, as cp932 lacks the suits.
_STAND_INS = dict(zip("♣♦♥♠−–—·•→←“”‘’×±─│★", "CDHS---.*><\"\"''x~-|*", strict=True))
_WINDOWS_JAPANESE = 0x11

_chosen: Language | None = None


def language() -> Language:
    return _chosen or system_language()


def choose_language(chosen: Language | None) -> None:
    global _chosen
    _chosen = chosen


def chosen_language() -> Language | None:
    """Returns the language that `--lang` named, if it was given."""
    return _chosen


def system_language() -> Language:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        if name := os.environ.get(variable):
            return "ja" if name.lower().startswith("ja") else "en"
    if sys.platform == "win32":
        import ctypes

        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return "ja" if primary == _WINDOWS_JAPANESE else "en"
    with suppress(ValueError):
        if (locale.getlocale()[0] or "").startswith("ja"):
            return "ja"
    return "en"


def words(message: Message | Phrase | str) -> str:
    if isinstance(message, dict):
        message = Message.from_json(message)
    return message if isinstance(message, str) else message.text(language())


def show(message: Message | str = "") -> None:
    print(words(message), flush=True)


def warn(message: Message | str) -> None:
    """Writes an error, a warning or progress to stderr."""
    with suppress(OSError):
        print(words(message), file=sys.stderr, flush=True)


def show_json(value: object) -> None:
    is_utf8 = codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"
    show(json.dumps(value, ensure_ascii=not is_utf8))


@cache
def screen(*, stderr: bool = False) -> Console:
    """Returns the console for tables and colour, on which text is never read as markup."""
    from rich.console import Console

    class PipeAwareConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError

    return PipeAwareConsole(stderr=stderr, markup=False, emoji=False, highlight=False)


def prepare() -> None:
    """Sees that nothing printed can fail for want of a character, or of a stream."""
    screen.cache_clear()  # The streams may have changed since the last command.
    codecs.register_error("hearts-stand-in", _stand_in)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="hearts-stand-in")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start]
    plain = unicodedata.normalize("NFKD", missing).encode("ascii", "ignore").decode()
    return _STAND_INS.get(missing) or plain or "?", error.start + 1


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def drop_output() -> None:
    """Gives up on what stdout cannot take, so that Python's last flush raises nothing."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
