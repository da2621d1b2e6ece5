"""Runs every trial, and sets the figures against their targets."""

import statistics
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from typing import Any

from rich.console import Console
from rich.progress import track

from caddie_engine.games import GAMES
from caddie_firmware.play.session import DEALT, REAL

from . import trials
from .rig import Parts, Press

_USUAL, _TENFOLD = (8, 5), (80, 50)  # hands played, and matches in the record book
_NOISE = 1.15  # where a file happens to lie in its block moves a time by about this much


def measure(parts: Parts, hands: int) -> dict[str, Any]:
    console, pool = Console(stderr=True), ProcessPoolExecutor()
    try:
        jobs: dict[str, Future[Any]] = {
            "heap": pool.submit(trials.heap, parts),
            "thinking": pool.submit(trials.thinking, parts),
            "baseline": pool.submit(trials.baseline, parts),
            "largest": pool.submit(trials.largest_resume, parts),
            "usual": pool.submit(trials.history, parts, *_USUAL),
            "tenfold": pool.submit(trials.history, parts, *_TENFOLD),
        }
        matches = [
            pool.submit(trials.match, parts, game.key, mode, hands)
            for game in reversed(GAMES)
            for mode in (DEALT, REAL)
        ]
        everything: list[Any] = [*jobs.values(), *matches]
        quiet = not console.is_terminal
        for job in track(
            as_completed(everything), "Emulating", len(everything), console=console, disable=quiet
        ):
            job.result()
    finally:
        pool.shutdown(cancel_futures=True)
    presses = [press for job in matches for press in job.result()]
    return summarise({name: job.result() for name, job in jobs.items()}, presses)


def summarise(found: dict[str, Any], presses: list[Press]) -> dict[str, Any]:
    base, usual, tenfold = found["baseline"], found["usual"], found["tenfold"]
    adjusting = [press for press in presses if press.adjusts]

    def ninety_fifth(times: list[float]) -> float:
        return statistics.quantiles(times, n=20)[-1]

    rows = [
        ("baseline", "Baseline: poll, redraw everything, show()", base, None, "ms"),
        (
            "cursor",
            "Moving a cursor or a number, median",
            statistics.median(p.latency for p in adjusting),
            base / 2,
            "ms",
        ),
        (
            "cursor_limit",
            "  its changed bytes on the wire",
            statistics.median(p.limit for p in adjusting),
            None,
            "ms",
        ),
        (
            "press",
            "Any press in a match, 95th percentile",
            ninety_fifth([p.latency for p in presses]),
            2 * base,
            "ms",
        ),
        (
            "press_limit",
            "  its changed bytes on the wire",
            ninety_fifth([p.limit for p in presses]),
            None,
            "ms",
        ),
        ("first_picture", "Power-on to first picture", usual["first_picture"], 300, "ms"),
        ("resume", "Power-on to a saved match", usual["resume"], 800, "ms"),
        ("resume_largest", "  with 12 players, dealt", found["largest"], 800, "ms"),
        (
            "resume_tenfold",
            "  with ten times the hands and book",
            tenfold["resume"],
            _NOISE * usual["resume"],
            "ms",
        ),
        ("move", "Passing the turn", usual["move"], None, "ms"),
        (
            "move_tenfold",
            "  with ten times the hands and book",
            tenfold["move"],
            _NOISE * usual["move"],
            "ms",
        ),
        ("end_of_hand", "Confirming a hand", usual["end_of_hand"], None, "ms"),
        (
            "end_of_hand_tenfold",
            "  with ten times the hands and book",
            tenfold["end_of_hand"],
            _NOISE * usual["end_of_hand"],
            "ms",
        ),
        ("deal", "Dealing two decks to 12 players", found["thinking"]["deal"], 100, "ms"),
        ("decision", "Hard's slowest decision", found["thinking"]["decision"], 150, "ms"),
        ("heap", "Live heap at its peak", found["heap"], 110, "KB"),
        ("awake", "Core awake while waiting for a press", 100 * (1 - usual["asleep"]), 5, "%"),
    ]
    figures = {
        key: {
            "what": what,
            "value": round(value, 1),
            "at_most": most and round(most, 1),
            "unit": unit,
        }
        for key, what, value, most, unit in rows
    }
    slow = sorted(presses, key=lambda press: -press.latency)[: len(presses) // 10]
    slowest = [{"screen": press.screen, "ms": round(press.latency, 1)} for press in slow]
    return {"presses": len(presses), "figures": figures, "slowest": slowest}
