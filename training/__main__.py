"""Train the network by self-play: `python -m training`. See docs/training.md."""

import argparse
import copy
import gc
import random
import time
from pathlib import Path

import numpy as np
import torch
from torch.optim.swa_utils import get_ema_multi_avg_fn

from hearts import Rules
from hearts.bots.network import SHIPPED_WEIGHTS
from training.house_rules import Dealer, training_rules
from training.learner import Learner
from training.match import match
from training.model import Critic, Player, read_player
from training.referee import Referee
from training.selfplay import DEALS_AT_ONCE, Experience, Round
from training.tables import seat_a_league, seat_an_exploiter
from training.team import Team

SHIPPED_CRITIC = Path(__file__).with_name("critic.npz")

# Rounds in which the rate climbs from nothing, while the optimisers learn the gradients' scale.
WARM_UP_ROUNDS = 10
# Rounds in which a critic that starts from nothing learns alone, lest it mislead a good player.
CRITIC_ROUNDS = 150
LEAGUE_SIZE = 12


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m training",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--run", type=Path, default=Path("training/runs/latest"), help="folder; resumed if used")
    add("--minutes", type=float, default=120, help="of CPU time on each core, for the whole run")
    add("--weights", type=Path, default=SHIPPED_WEIGHTS, help="where a new run starts")
    add("--critic", type=Path, default=SHIPPED_CRITIC, help="warmed up anew if there is none")
    add("--from-nothing", action="store_true", help="start from random weights")
    add("--exploit", action="store_true", help="train only to beat the start, moons above all")
    add("--rate", type=float, default=5e-4, help="the learning rate, which falls to nothing")
    add("--depth", type=int, default=4, help="choices made in a branch before it is valued")
    add("--lam", type=float, default=0.92, help="TD-lambda, for the critic's targets")
    add("--report", type=float, default=5, help="minutes between matches against the start")
    add("--seed", type=int, default=None)
    args = parser.parse_args()
    if not (args.run / "checkpoint.pt").exists():
        for name in ("weights.npz", "critic.npz"):
            if (args.run / name).exists():
                parser.error(f"a new run would overwrite {args.run / name}: choose another --run")
    return args


class Run:
    """All that a checkpoint holds."""

    def __init__(self, args: argparse.Namespace, team: Team) -> None:
        self.folder: Path = args.run
        self.bfloat16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
        self.learner = Learner(Player(), Critic(), bfloat16=self.bfloat16)
        self.average = Player()  # of the recent players: it is steadier, and is what is shipped
        self.progress = {"minutes": 0.0, "rounds": 0, "critic rounds": 0}
        if (self.folder / "checkpoint.pt").exists():
            self._resume()
        else:
            self._begin(args, team)
        team.share(self.learner.player, self.learner.critic, self.average)

    def _begin(self, args: argparse.Namespace, team: Team) -> None:
        if not args.from_nothing:
            self.learner.player.load(args.weights)
            if args.critic.exists():
                self.learner.critic.load(args.critic)
            else:
                self.progress["critic rounds"] = CRITIC_ROUNDS
        self.average.load_state_dict(self.learner.player.state_dict())
        if team.is_leader:
            (self.folder / "league").mkdir(parents=True, exist_ok=True)
            self.average.save(self.folder / "start.npz")

    def _parts(self) -> list[torch.nn.Module | torch.optim.Optimizer]:
        learner = self.learner
        optimisers = (*learner.player_optimiser.parts, *learner.critic_optimiser.parts)
        return [learner.player, learner.critic, self.average, *optimisers]

    def _resume(self) -> None:
        self.progress, *states = torch.load(self.folder / "checkpoint.pt", weights_only=True)
        for part, state in zip(self._parts(), states, strict=True):
            part.load_state_dict(state)

    def save(self) -> None:
        unfinished = self.folder / "checkpoint.part"
        torch.save([self.progress, *(part.state_dict() for part in self._parts())], unfinished)
        unfinished.replace(self.folder / "checkpoint.pt")
        self.average.save(self.folder / "weights.npz")
        self.learner.critic.save(self.folder / "critic.npz")

    def critic_for_play(self) -> Critic:
        """A copy that does not learn, in the fastest precision."""
        twin = copy.deepcopy(self.learner.critic).requires_grad_(False)
        return twin.bfloat16() if self.bfloat16 else twin


def train(args: argparse.Namespace) -> None:
    team = Team()
    rng = np.random.default_rng(args.seed).spawn(team.size)[team.rank]
    torch.manual_seed(int(rng.integers(1 << 32)))
    rules_rng = random.Random(int(rng.integers(1 << 32)))
    dealer = Dealer([Rules()] if args.exploit else [training_rules(rules_rng) for _ in range(4000)])
    kept = Experience()
    seat = seat_an_exploiter if args.exploit else seat_a_league
    run = Run(args, team)
    learner, progress = run.learner, run.progress
    start = read_player(run.folder / "start.npz").compiled()
    earlier = sorted(run.folder.glob("league/*[0-9].npz"))[-LEAGUE_SIZE:]
    league = [read_player(path).compiled() for path in earlier]
    update_average = get_ema_multi_avg_fn(0.93)
    logs: list[dict[str, float]] = []
    began = time.process_time() - 60 * progress["minutes"]

    while (done := progress["minutes"] / args.minutes) < 1:
        tables = seat(*dealer.deal(DEALS_AT_ONCE, rng, plain=args.exploit), rng)
        rival = rules_rng.choice(league) if league and not args.exploit else start
        referee = Referee(learner.player.compiled(), rival, rng)
        Round(tables, referee, run.critic_for_play(), kept, rng).play(
            depth=args.depth, lam=args.lam
        )

        progress["rounds"] += 1
        rate = args.rate * (1 - done)
        warmth = (progress["rounds"] - progress["critic rounds"]) / WARM_UP_ROUNDS
        log = learner.learn(
            kept,
            player_rate=rate * min(1, max(0, warmth)),
            critic_rate=rate * min(1, progress["rounds"] / WARM_UP_ROUNDS),
        )
        team.share(learner.player, learner.critic)
        update_average(list(run.average.parameters()), list(learner.player.parameters()), 0)

        before, now = progress["minutes"], team.agree_on(time.process_time() - began) / 60
        progress["minutes"] = now
        is_time_to_report = now // args.report > before // args.report or now >= args.minutes
        if is_time_to_report:
            league = [*league, run.average.compiled()][-LEAGUE_SIZE:]
        gc.collect()
        gc.freeze()  # or the collector keeps searching all that the compilers left behind
        if not team.is_leader:
            continue
        logs.append(log)
        if int(now) > int(before) or now >= args.minutes:
            run.save()
            means = ", ".join(f"{name} {np.mean([x[name] for x in logs]):.4f}" for name in log)
            deals = progress["rounds"] * team.size * DEALS_AT_ONCE
            print(
                f"{now:.0f} of {args.minutes:g} min, {deals:,} deals; errors in {means}", flush=True
            )
            logs.clear()
        if is_time_to_report:
            run.average.save(run.folder / "league" / f"{progress['rounds']:07}.npz")
            for name, other in (("the start", start), ("duckers", None)):
                print(f"  lead over {name}: {match(league[-1], other, Rules(), 1024, 0)}")
    if team.is_leader:
        print(f"The weights are in {run.folder / 'weights.npz'}")


if __name__ == "__main__":
    torch.set_num_threads(1)
    try:
        train(read_arguments())
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last checkpoint.")
