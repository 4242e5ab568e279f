"""Reading and writing the files that people name. Every failure is an `InputError`."""

import errno
import os
import secrets
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from hearts.core.errors import InputError, malformed, printable, refusal
from hearts.core.record import MAX_RECORD_MB
from hearts.locales import Message

_LONGEST_PATH_SHOWN = 200
_CAUSES = {
    errno.ENOENT: "cli.cause-missing",
    errno.ENOTDIR: "cli.cause-missing",
    errno.EEXIST: "cli.cause-exists",
    errno.EISDIR: "cli.cause-folder",
    errno.EACCES: "cli.cause-denied",
    errno.EPERM: "cli.cause-denied",
    errno.EROFS: "cli.cause-denied",
    errno.ENOSPC: "cli.cause-full",
    errno.ENAMETOOLONG: "cli.cause-long-name",
}


def read_file(path: str | Path, *, megabytes: int = MAX_RECORD_MB) -> bytes:
    """Reads a file, or stdin for `-`. `core.text.decode` makes text of them."""
    most = megabytes * 1024 * 1024
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
        else:
            with open(path, "rb") as file:
                data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise _refusal("cannot-read", path, error) from None
    if len(data) > most:
        raise malformed("file-too-large", megabytes=megabytes)
    if not data:
        raise malformed("empty-file")
    return data


def add_file(path: Path, data: bytes) -> None:
    """Writes a file that must be new."""
    try:
        with path.open("xb") as file:
            file.write(data)
    except OSError as error:
        raise _refusal("cannot-write", path, error) from None


def holds_something(path: str | Path) -> bool:
    """Says whether writing here would destroy anything. A device or a pipe holds nothing."""
    return os.path.isfile(path) and os.path.getsize(path) > 0


def empty_folder(path: str | Path) -> Path:
    """Makes the folder if there is none, and refuses one that holds anything."""
    try:
        if not os.path.lexists(path):
            os.makedirs(path)
        is_empty = os.path.isdir(path) and not os.listdir(path)
    except (OSError, ValueError) as error:
        raise _refusal("cannot-write", path, error) from None
    if not is_empty:
        raise refusal("cli.folder-in-use", path=shown_path(path))
    return Path(path)


def write_file(path: str | Path, data: bytes) -> None:
    """Writes the whole file or none of it: a failure leaves what was there."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            Path(path).write_bytes(data)  # a device or a pipe must not be replaced
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise _refusal("cannot-write", path, error) from None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".hearts-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def shown_path(path: str | Path) -> str:
    text = str(path)
    return printable(
        text if len(text) <= _LONGEST_PATH_SHOWN else "…" + text[-_LONGEST_PATH_SHOWN:]
    )


def _refusal(reason: str, path: str | Path, error: Exception) -> InputError:
    # Windows reports a folder as a matter of permission.
    number = errno.EISDIR if os.path.isdir(path) else getattr(error, "errno", None)
    cause = Message(_CAUSES[number]) if number in _CAUSES else printable(str(error))
    return refusal(f"cli.{reason}", path=shown_path(path), cause=cause)
