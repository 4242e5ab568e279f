"""The server's runner, with real processes."""

import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial
from unittest import mock

import pytest

from hearts.app.refusals import Refused
from hearts.app.runner import Asker
from hearts.server import pool as pools
from hearts.server.pool import MOST_ATTEMPTS, Pool
from tests.support import jobs
from tests.support.server import wait_until

ANN, BOB, CY = (Asker(f"{name}'s home", name) for name in ("ann", "bob", "cy"))


class Bench:
    """Its pool is for one core, and so has two workers."""

    def __init__(self, folder, pool):
        self.folder, self.pool = folder, pool

    async def ask(self, job, name, urgency, asker):
        work = partial(job, self.folder, name)
        task = asyncio.create_task(self.pool.run(work, urgency, asker))
        await asyncio.sleep(0)
        return task

    async def hold(self, name, urgency="live", asker=None):
        """Keeps a worker busy until `let_go`."""
        task = await self.ask(jobs.hold, name, urgency, asker or Asker(name))
        await asyncio.to_thread(wait_until, (self.folder / name).exists)
        return task

    def let_go(self, name):
        (self.folder / name).unlink()

    def order(self):
        return (self.folder / "order").read_text("ascii").split()

    async def order_of(self, *asked, cancel=()):
        """The jobs are asked for while both workers are busy. Then one worker runs them."""
        held = [await self.hold("first"), await self.hold("second")]
        tasks = {each[0]: await self.ask(jobs.sign, *each) for each in asked}
        for name in cancel:
            tasks.pop(name).cancel()
        self.let_go("first")
        await asyncio.gather(*tasks.values())
        self.let_go("second")
        await asyncio.gather(*held)
        return self.order()


@pytest.fixture(scope="module")
def running():
    """An event loop and a pool, for the tests that leave its workers idle."""
    with asyncio.Runner() as runner, closing(Pool(cores=1)) as pool:
        yield runner, pool


def on_a_bench(test):
    def wrapper(tmp_path, running):
        runner, pool = running
        runner.run(asyncio.wait_for(test(Bench(tmp_path, pool)), 90))

    return wrapper


def on_a_new_bench(test):
    def wrapper(tmp_path):
        with asyncio.Runner() as runner, closing(Pool(cores=1)) as pool:
            runner.run(asyncio.wait_for(test(Bench(tmp_path, pool)), 90))

    return wrapper


@on_a_bench
async def test_addresses_take_turns_and_then_their_players(bench):
    crowd = [(f"crowd{number}", "live", Asker("school", str(number))) for number in range(4)]
    own = [(f"ann{number}", "live", ANN) for number in range(3)]
    order = await bench.order_of(*own, *crowd, ("bob", "live", BOB))
    assert order[:3] == ["ann0", "crowd0", "bob"]
    assert [name for name in order if "crowd" in name] == [name for name, *_ in crowd]


@on_a_bench
async def test_players_at_one_address_take_turns(bench):
    own = [(f"ann{number}", "live", Asker("home", "ann")) for number in range(3)]
    order = await bench.order_of(*own, ("bob", "live", Asker("home", "bob")))
    assert order == ["ann0", "bob", "ann1", "ann2"]


@on_a_bench
async def test_a_hint_goes_before_a_review_and_work_whose_asker_has_gone_is_dropped(bench):
    asked = ("review", "spare", ANN), ("gone", "live", BOB), ("hint", "live", CY)
    with mock.patch.object(pools, "SPARE_YIELDS_SECONDS", 600):
        assert await bench.order_of(*asked, cancel=["gone"]) == ["hint", "review"]


@on_a_bench
async def test_a_review_that_has_waited_long_enough_goes_before_newer_hints(bench):
    with mock.patch.object(pools, "SPARE_YIELDS_SECONDS", 0):
        order = await bench.order_of(("review", "spare", ANN), ("hint", "live", BOB))
    assert order == ["review", "hint"]


@on_a_bench
async def test_one_person_cannot_fill_the_pool_even_by_hanging_up(bench):
    (await bench.hold("first", asker=ANN)).cancel()
    more = await bench.ask(jobs.sign, "ann", "live", ANN)
    await (await bench.ask(jobs.sign, "bob", "live", BOB))
    bench.let_go("first")
    await more
    assert bench.order() == ["bob", "ann"]


@on_a_bench
async def test_spare_work_leaves_a_worker_for_hints(bench):
    held = await bench.hold("workbook", "spare")
    with mock.patch.object(pools, "SPARE_YIELDS_SECONDS", 0):
        review = await bench.ask(jobs.sign, "review", "spare", ANN)
    await (await bench.ask(jobs.sign, "hint", "live", BOB))
    bench.let_go("workbook")
    await asyncio.gather(held, review)
    assert bench.order() == ["hint", "review"]


@on_a_bench
async def test_a_worker_that_dies_is_replaced_and_its_job_is_run_again(bench):
    bystander = await bench.hold("bystander")
    assert await (await bench.ask(jobs.die, 1, "live", ANN)) == "done"
    os.kill(await bench.pool.run(os.getpid, "live", ANN), signal.SIGTERM)  # while it is idle
    assert await bench.pool.run(partial(abs, -1), "live", ANN) == 1
    bench.let_go("bystander")
    assert (await bystander, bench.order()) == ("bystander", ["run", "run"])


@on_a_bench
async def test_a_job_that_kills_every_worker_is_given_up(bench):
    with pytest.raises(BrokenExecutor):
        await (await bench.ask(jobs.die, 99, "spare", ANN))
    assert len(bench.order()) == MOST_ATTEMPTS
    with pytest.raises(Refused) as caught:
        await bench.pool.run(jobs.refuse, "spare", ANN)
    assert (caught.value.status, caught.value.reason) == (404, "no-such-puzzle")


@on_a_new_bench
async def test_quick_jobs_start_no_worker_and_a_worker_keeps_to_one_core(bench):
    before = set(multiprocessing.active_children())
    assert await bench.pool.run(os.getpid, "quick", ANN) == os.getpid()
    assert set(multiprocessing.active_children()) <= before
    assert await bench.pool.run(jobs.blas_threads, "live", ANN) <= {1}


@on_a_new_bench
async def test_closing_waits_for_no_job(bench):
    await bench.hold("endless")
    pid = int((bench.folder / "endless").read_text("ascii"))
    bench.pool.close()
    await asyncio.to_thread(
        wait_until, lambda: all(child.pid != pid for child in multiprocessing.active_children())
    )


def test_workers_end_with_a_server_that_is_killed(tmp_path):
    code = (
        "import asyncio, functools, pathlib, sys; from hearts.app.runner import Asker;"
        "from hearts.server.pool import Pool; from tests.support.jobs import hold;"
        "job = functools.partial(hold, pathlib.Path(sys.argv[1]), 'endless');"
        "asyncio.run(Pool().run(job, 'live', Asker()))"
    )
    command = [sys.executable, "-c", code, str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        wait_until((tmp_path / "endless").exists)
        server.kill()
        server.communicate(timeout=30)  # The pipe stays open for as long as a worker lives.
