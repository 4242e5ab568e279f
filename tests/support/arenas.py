"""Comparing tournaments."""


def figures(result):
    """A result without its timings, which differ from run to run."""
    timings = ("seconds_per_move", "slowest_move")
    bots = [{k: v for k, v in bot.items() if k not in timings} for bot in result["bots"]]
    return result | {"bots": bots}
