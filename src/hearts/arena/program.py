"""Someone else's bot, kept running in a process of its own and asked one line at a time."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

from hearts.arena import protocol
from hearts.arena.entrants import Entrant
from hearts.arena.process_tree import ProcessTree
from hearts.arena.protocol import BotFailure, Move
from hearts.core.errors import refusal, shown
from hearts.core.view import View

DEFAULT_TIMEOUT = 10.0
LONGEST_TIMEOUT = 86_400
LOADING_SECONDS = 60.0

_EXIT_SECONDS = 1.0
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def read_timeout(seconds: object) -> float:
    if isinstance(seconds, int | float) and seconds is not True and 0 < seconds <= LONGEST_TIMEOUT:
        return seconds
    raise refusal("arena.bad-timeout", value=shown(seconds), most=LONGEST_TIMEOUT)


class Program:
    """It starts when first needed, and afresh after a failure."""

    def __init__(self, entrant: Entrant, timeout: float) -> None:
        self._entrant = entrant
        self._timeout = timeout
        self._process: _Process | None = None
        self._closed = False

    def ask(self, view: View, seed: int) -> Move:
        # A program may know only the phases "pass" and "play", so it is asked about no other.
        if view.phase == "choose" and self._entrant.kind == "program":
            return view.best_moon
        # A program that never answers has most often left its answer in a buffer.
        is_first = self._process is None or not self._process.has_answered
        late = "never-answered" if is_first and self._entrant.kind == "program" else "stalled"
        try:
            line = self.start().exchange(protocol.question(view, seed), self._timeout, late)
            return protocol.read_move(line, view)
        except BaseException:
            self.kill()
            raise

    def start(self) -> "_Process":
        if self._closed:
            raise BotFailure("crash", "went-silent")
        if self._process is None:
            command = self._entrant.source
            if self._entrant.kind == "class":
                # -P: a file of the user's, such as random.py, must not hide the standard library.
                command = (sys.executable, "-P", "-m", "hearts.arena.host", *command)
            self._process = _Process(command, self._entrant.folder)
            if self._entrant.kind == "class":
                protocol.read_answer(self._process.exchange(b"", LOADING_SECONDS))
        return self._process

    def check(self) -> None:
        """Start it now, and refuse a bot that cannot even do that."""
        try:
            self.start()
        except BaseException as error:
            self.kill()
            if isinstance(error, BotFailure):
                name = self._entrant.name
                raise refusal("arena.cannot-load", bot=name, cause=error.message) from None
            raise

    def close(self) -> None:
        """End its input, and give it a moment to leave by itself. It never starts again."""
        self._closed = True
        try:
            if self._process:
                self._process.finish()
        finally:
            self.kill()

    def kill(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()


class _Process:
    """A thread does the talking, since a pipe cannot be read with a time limit on every system."""

    def __init__(self, command: tuple[str, ...], folder: str) -> None:
        try:
            self._child = ProcessTree(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=folder if os.path.isdir(folder) else None,
                env={**_ONE_THREAD, **os.environ},
            )
        except OSError as error:
            raise protocol.crash(error.strerror or str(error)) from None
        self.has_answered = False
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._talk, daemon=True).start()

    def exchange(self, question: bytes, timeout: float, late: str = "stalled") -> bytes:
        """`late` names the message for an answer that does not come in time."""
        self._questions.put(question)
        try:
            line = self._answers.get(timeout=timeout)
        except Empty:
            raise BotFailure("timeout", late, seconds=f"{timeout:g}") from None
        if len(line) > protocol.LONGEST_LINE:
            raise BotFailure("bad-answer", "long-line", kilobytes=protocol.LONGEST_LINE // 1024)
        if line:
            self.has_answered = True
            return line
        if (status := self.finish()) is None:
            raise BotFailure("crash", "went-silent")
        raise BotFailure("crash", "exited" if status else "ended-early", status=status)

    def finish(self) -> int | None:
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_EXIT_SECONDS)
        return self._child.returncode

    def kill(self) -> None:
        self._questions.put(None)
        self._child.kill()
        self._child.wait()

    def _talk(self) -> None:
        to_bot, from_bot = self._child.stdin, self._child.stdout
        assert to_bot is not None
        assert from_bot is not None
        with suppress(OSError), from_bot, to_bot:
            while (question := self._questions.get()) is not None:
                with suppress(OSError):
                    to_bot.write(question)
                    to_bot.flush()
                line = b"\n"
                while line.isspace():
                    line = from_bot.readline(protocol.LONGEST_LINE + 1)
                self._answers.put(line)
