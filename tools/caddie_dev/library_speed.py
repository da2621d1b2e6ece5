"""Moves a second under random play, beside RLCard's UNO: `make library-speed`."""

import random
import statistics
import time
from collections.abc import Iterator
from importlib.metadata import version
from itertools import count, islice

import rlcard

from caddie_engine import new_match
from caddie_engine.library.given import DRAW_AND_SWAP
from caddie_tools.pettingzoo_env import env

_ROUNDS = 9
_MOVES = 2000  # in each round
_PLAYERS = 4


def uno() -> Iterator[None]:
    table, dice = rlcard.make("uno", config={"seed": 0}), random.Random(0)
    while True:
        state, _ = table.reset()
        while not table.is_over():
            state, _ = table.step(dice.choice(list(state["legal_actions"])))
            yield


def library(game: str) -> Iterator[None]:
    dice = random.Random(0)
    for seed in count():
        match = new_match(game, _PLAYERS, seed)
        while not match.over:
            match.apply(dice.choice(match.view(match.turn).actions))
            yield


def environment(game: str) -> Iterator[None]:
    table, dice = env(game, _PLAYERS), random.Random(0)
    for seed in count():
        table.reset(seed)
        while not table.terminations[table.agent_selection]:
            seen = table.observe(table.agent_selection)
            assert seen
            table.step(dice.choice(seen["action_mask"].nonzero()[0].tolist()))
            yield


def rate(moves: Iterator[None]) -> float:
    start = time.process_time()
    return sum(1 for _ in islice(moves, _MOVES)) / (time.process_time() - start)


def main() -> None:
    runs = {f"RLCard {version('rlcard')}, UNO": uno()}
    runs |= {game.title: library(game.key) for game in DRAW_AND_SWAP}
    runs |= {game.title + ", PettingZoo": environment(game.key) for game in DRAW_AND_SWAP}
    # They take turns, so that whatever else the machine is doing slows them alike.
    rounds = [[rate(moves) for moves in runs.values()] for _ in range(_ROUNDS)]
    print("| Game | Moves a second | Ratio to UNO |\n|---|---|---|")
    for at, name in enumerate(runs):
        speed = statistics.median(rates[at] for rates in rounds)
        ratio = statistics.median(rates[at] / rates[0] for rates in rounds)
        print(f"| {name} | {round(speed, -2):,.0f} | {ratio:.2f} |")


if __name__ == "__main__":
    main()
