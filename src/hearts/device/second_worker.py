"""Does the jobs that `web/src/device/search-worker.ts` passes on."""

from typing import Any

from pyodide.ffi import to_js

from hearts.device import runner


async def serve(job: Any, load_pack: runner.LoadPack) -> Any:
    return to_js(await runner.serve(job.to_bytes(), load_pack))
