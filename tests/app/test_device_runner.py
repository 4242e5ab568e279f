"""The device's runner, with a second worker that is only a coroutine."""

import asyncio
from functools import partial

import pytest

from hearts.app.runner import Asker
from hearts.core.errors import InputError
from hearts.core.record import Record
from hearts.device.runner import WorkerRunner, serve


async def no_pack(module):
    return False


def runner(load_pack=no_pack):
    async def second(job):
        await asyncio.sleep(0)
        return await serve(job, load_pack)

    return WorkerRunner(load_pack, second, lambda busy: None)


def test_a_live_job_waits_for_one_spare_job_at_most_and_a_quick_one_for_none():
    async def main():
        jobs, ended = runner(), []

        async def run(name, urgency):
            ended.append(await jobs.run(partial(str, name), urgency, Asker()))

        spares = [run(f"spare {n}", "spare") for n in range(3)]
        await asyncio.gather(*spares, run("hint", "live"), run("card", "quick"))
        assert ended == ["card", "spare 0", "hint", "spare 1", "spare 2"]

    asyncio.run(main())


def test_a_refusal_comes_back_from_the_second_worker_whole():
    with pytest.raises(InputError) as direct:
        Record.loads("{}")
    with pytest.raises(InputError) as caught:
        asyncio.run(runner().run(partial(Record.loads, "{}"), "spare", Asker()))
    assert caught.value.message == direct.value.message


@pytest.mark.parametrize("urgency", ["quick", "spare"])
def test_a_job_that_misses_a_module_is_run_again_once_its_pack_is_there(
    urgency, tmp_path, monkeypatch
):
    name = f"packed_{urgency}"

    async def load_pack(module):
        if module != name:
            return False
        (tmp_path / f"{name}.py").write_text("")
        monkeypatch.syspath_prepend(tmp_path)
        return True

    def run(module):
        job = partial(eval, f"__import__({module!r}).__name__")
        return asyncio.run(runner(load_pack=load_pack).run(job, urgency, Asker()))

    assert run(name) == name
    with pytest.raises(ModuleNotFoundError):
        run("in_no_pack")


def test_a_search_whose_download_has_stalled_holds_up_no_other_job():
    async def main():
        async def second(job):
            if b"warm_up" in job:
                await asyncio.Event().wait()
            return await serve(job, no_pack)

        jobs = WorkerRunner(no_pack, second, lambda busy: None)
        preparing = asyncio.create_task(jobs.prepare_search())
        await asyncio.sleep(0)
        assert await asyncio.wait_for(jobs.run(partial(str, 1), "spare", Asker()), 5) == "1"
        preparing.cancel()

    asyncio.run(main())
