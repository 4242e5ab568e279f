"""A tournament from its first board to its result."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace

from hearts.arena.cluster import play_on_ray
from hearts.arena.entrants import read_entrants
from hearts.arena.intervals import Mean
from hearts.arena.program import DEFAULT_TIMEOUT, Program, read_timeout
from hearts.arena.referee import Playing
from hearts.arena.schedule import Schedule
from hearts.arena.tally import Tally, Totals
from hearts.arena.workers import MOST_WORKERS, Boards, play_here, play_on_cores, usable_cores
from hearts.core import checks
from hearts.core.deal_checks import checked_rules
from hearts.core.errors import refusal
from hearts.core.game import read_seed
from hearts.core.rules import Rules
from hearts.locales import Language

VERSION = 1
DEFAULT_DEALS = 1000
MOST_BOTS = 12
MOST_BOARDS = 10_000_000
MOST_REPLAYS = 10


class Tournament:
    """Give `deals` or `games`, not both. `result` may be read at any point."""

    def __init__(
        self,
        bots: Sequence[str],
        *,
        rules: Rules | None = None,
        deals: int | None = None,
        games: int | None = None,
        seed: int | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        replays: int = 0,
        alone: bool = False,
    ) -> None:
        entrants = read_entrants(checks.items("bots", bots, MOST_BOTS))
        if len(entrants) < 2:
            raise refusal("arena.too-few-bots")
        if checks.boolean("alone", alone) and len(entrants) > 2:
            raise refusal("arena.alone-needs-two")
        if games is None:
            deals = DEFAULT_DEALS if deals is None else deals
            self.boards = checks.whole_number("deals", deals, 1, MOST_BOARDS)
        elif deals is None:
            self.boards = checks.whole_number("games", games, 1, MOST_BOARDS)
        else:
            raise refusal("arena.deals-and-games")
        seed = read_seed(seed)
        self.schedule = Schedule(
            rules=Rules() if rules is None else checked_rules(rules),
            entrants=entrants,
            seed=secrets.randbelow(10**9) if seed is None else seed,
            whole_games=games is not None,
            timeout=read_timeout(timeout),
            replays=checks.whole_number("replays", replays, 0, MOST_REPLAYS),
            alone=alone,
        )
        self.tally = Tally(self.schedule)
        self._keep: Callable[[int, list[Playing]], object] | None = None

    def keep_first(self, boards: int, keep: Callable[[int, list[Playing]], object]) -> None:
        """Has `keep` called with the number and the playings of each of the first boards."""
        self.schedule, self._keep = replace(self.schedule, kept=boards), keep

    def run(
        self,
        *,
        workers: int | None = None,
        ray: str | None = None,
        progress: Callable[[int], object] | None = None,
    ) -> dict[str, object]:
        """Play the boards that are left. `progress` is told how many are done, after each."""
        if workers is not None and ray is not None:
            raise refusal("arena.workers-and-ray")
        if workers is not None:
            workers = checks.whole_number("workers", workers, 1, MOST_WORKERS)
        self._check_bots_start()
        while self.tally.boards < self.boards:
            self.schedule = replace(self.schedule, withdrawn=self.tally.withdrawn)
            with closing(self._play_the_rest(workers or usable_cores(), ray)) as boards:
                for showings, playings in boards:
                    if playings and self._keep:
                        self._keep(self.tally.boards, playings)
                    self.tally = self.tally.after(showings)
                    if progress:
                        progress(self.tally.boards)
                    if self.tally.withdrawn != self.schedule.withdrawn:
                        # The boards under way start again, so any number of workers agree.
                        break
        return self.result()

    def result(self, *, language: Language = "en") -> dict[str, object]:
        """The boards finished so far, as `hearts arena --json` prints them."""
        tally, games = self.tally, self.schedule.whole_games
        bots = tally.bots if tally.boards else []
        return {
            "version": VERSION,
            "seed": self.schedule.seed,
            "rules": self.schedule.rules.to_dict(),
            "games" if games else "deals": tally.boards,
            "alone": self.schedule.alone,
            "complete": tally.boards == self.boards,
            "bots": [_bot_result(totals, games) for totals in bots],
            "leads": [
                {"bot": bots[bot].name, "over": bots[over].name, **_estimate("lead", lead)}
                for (bot, over), lead in tally.leads.items()
                if bots
            ],
            "faults": [fault.to_dict(language) for fault in tally.faults],
        }

    def _check_bots_start(self) -> None:
        for entrant in self.schedule.entrants:
            if entrant.kind != "level":
                program = Program(entrant, self.schedule.timeout)
                program.check()
                program.close()

    def _play_the_rest(self, workers: int, ray: str | None) -> Boards:
        boards = range(self.tally.boards, self.boards)
        if ray is not None:
            return play_on_ray(self.schedule, boards, ray)
        if min(workers, len(boards)) == 1:
            return play_here(self.schedule, boards)
        return play_on_cores(self.schedule, boards, min(workers, len(boards)))


def _bot_result(totals: Totals, games: bool) -> dict[str, object]:
    return {
        "name": totals.name,
        **_estimate("points", totals.points),
        **(_estimate("wins", totals.wins, "wins_interval") if games else {}),
        "moons_shot": totals.moons_shot,
        "moons_conceded": totals.moons_conceded,
        "seconds_per_move": round(totals.seconds_per_move, 6),
        "slowest_move": round(totals.slowest, 6),
        "faults": totals.faults.total(),
        "replayed": totals.faults["replayed"],
        "withdrawn_after": totals.withdrawn_after,
    }


def _estimate(name: str, mean: Mean, interval: str = "interval") -> dict[str, object]:
    return {name: mean.value, interval: list(mean.interval)}
