"""Jobs for a real pool. They talk to the test through files, since they run in other processes."""

import os
import time

from hearts.app.refusals import refused


def hold(folder, name):
    """Writes its process id to a file with this name, and runs until the file is gone."""
    draft = folder / f"{name}.draft"
    draft.write_text(str(os.getpid()), "ascii")
    mark = draft.rename(folder / name)
    while mark.exists():
        time.sleep(0.005)
    return name


def sign(folder, name):
    with (folder / "order").open("a", encoding="ascii") as order:
        print(name, file=order)


def die(folder, times):
    """Ends its process on each of its first so many runs."""
    sign(folder, "run")
    if len((folder / "order").read_text("ascii").split()) <= times:
        os._exit(1)
    return "done"


def refuse():
    raise refused(404, "no-such-puzzle")


def blas_threads():
    import numpy  # noqa: F401
    import threadpoolctl

    return {library["num_threads"] for library in threadpoolctl.threadpool_info()}
