"""Letting a command clear up when it is told to stop."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_STOPS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def unwinding_on_stop() -> Iterator[None]:
    """SIGTERM and SIGHUP run every `finally`, as Ctrl-C does, and then end the process as usual."""
    # Only the main thread may handle signals, and one that `nohup` has silenced stays silent.
    is_main = threading.current_thread() is threading.main_thread()
    handled = [stop for stop in _STOPS if is_main and signal.getsignal(stop) == signal.SIG_DFL]
    received: list[int] = []

    def unwind(number: int, _frame: object) -> None:
        if not received:  # a second signal must not cut the clearing up short
            received.append(number)
            raise SystemExit(128 + number)

    try:
        for stop in handled:
            signal.signal(stop, unwind)
        yield
    finally:
        for stop in handled:
            signal.signal(stop, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
