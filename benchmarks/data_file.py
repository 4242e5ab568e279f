"""A data file's size, and the time to save and import it: `python -m benchmarks.data_file`."""

import asyncio
import gzip
import time
from itertools import pairwise

from tests.support.places import Place

DEALS_IN_A_GAME = 10
GAMES = (10, 40)


async def main() -> None:
    phone, played = Place(), 0
    print("deals  file KB  unpacked KB  save s  import s  again s")
    for games in GAMES:
        for _ in range(games - played):
            await phone.play(await phone.open_table(DEALS_IN_A_GAME))
        played, other, times = games, Place(), [time.process_time()]
        file = await phone.save()
        times.append(time.process_time())
        for _ in range(2):
            await other.bring(file)
            times.append(time.process_time())
        save, first, again = (after - before for before, after in pairwise(times))
        sizes = f"{len(file) / 1000:7.0f}  {len(gzip.decompress(file)) / 1000:11.0f}"
        print(f"{games * DEALS_IN_A_GAME:5}  {sizes}  {save:6.2f}  {first:8.2f}  {again:7.2f}")


if __name__ == "__main__":
    asyncio.run(main())
