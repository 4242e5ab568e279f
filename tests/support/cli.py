"""Running the `hearts` command in this process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest import mock

from hearts.cli import main


@dataclass
class Run:
    status: int
    out: str
    err: str

    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    def refusal(self):
        """The one line that bad input earns."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err.strip()


def hearts(*arguments, stdin="", encoding="utf-8", system="en_US.UTF-8"):
    typed = stdin.encode(encoding) if isinstance(stdin, str) else stdin
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding, newline="\n") for _ in range(2))
    with (
        mock.patch.dict("os.environ", LC_ALL=system, COLUMNS="80"),
        mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed), encoding)),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        status = main([str(argument) for argument in arguments])
    return Run(status, *(stream.detach().getvalue().decode(encoding) for stream in (out, err)))
