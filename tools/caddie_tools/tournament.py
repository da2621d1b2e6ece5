"""Many matches on every core, and what they add up to."""

import math
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from rich.console import Console
from rich.progress import track

from caddie_engine import games

from .self_play import Outcome, Table, play_match

_BATCH = 10
_Z_95 = 1.96


def run(table: Table, matches: int, seed: int) -> dict[str, Any]:
    """Each match has a seed of its own, so the number of cores changes nothing."""
    console = Console(stderr=True)
    pool = ProcessPoolExecutor()
    try:
        results = pool.map(partial(play_match, table, str(seed)), range(matches), chunksize=_BATCH)
        outcomes = list(
            track(results, "Playing", matches, console=console, disable=not console.is_terminal)
        )
    finally:
        pool.shutdown(cancel_futures=True)  # or Ctrl-C would wait for every match
    return summary(table, outcomes) | {"seed": seed}


def summary(table: Table, outcomes: list[Outcome]) -> dict[str, Any]:
    unit, hands = games.find(table.game).unit, sum(each.hands for each in outcomes)
    seats = []
    for seat, level in enumerate(table.levels):
        wins = [each.wins[seat] for each in outcomes]
        calls = sum(each.calls[seat] for each in outcomes)
        margin = _Z_95 * statistics.stdev(wins) / math.sqrt(len(wins)) if len(wins) > 1 else None
        seats.append(
            {
                "level": level,
                "win_share": statistics.fmean(wins),
                "margin": margin,
                "mean_score": statistics.fmean(each.totals[seat] for each in outcomes) / unit,
                "calls": calls / hands,
                "made": sum(each.made[seat] for each in outcomes) / calls if calls else None,
            }
        )
    return {
        "game": table.game,
        "rules": table.rules,
        "matches": len(outcomes),
        "seats": seats,
        "turns_a_hand": sum(each.turns for each in outcomes) / hands,
    }
