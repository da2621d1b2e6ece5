"""Times the largest deal and Hard's decisions, and leaves the microseconds in a file."""

import gc
import json
import time

from caddie_engine import computer, dealing, decks, games

figures: dict[str, list[int]] = {"deal": [], "decision": []}
for game in [games.find(key) for key in ("nine", "basketball", "football")]:
    deck = decks.built_in(game)
    for seed in ("to load the modules", "timed"):
        gc.collect()
        start = time.ticks_us()
        hand = dealing.deal(game, game.rules(), 12, 0, deck, seed)
        spent = time.ticks_diff(time.ticks_us(), start)
    figures["deal"].append(spent)
    loaded: list[str] = []
    while hand.order.turn is not None and len(figures["decision"]) < 12 * len(figures["deal"]):
        seat = hand.order.turn
        if hand.step() == "start" or seat % 4:  # the others only move the hand along
            hand.apply(hand.actions()[0])
            continue
        gc.collect()
        start = time.ticks_us()
        view = hand.view(seat)
        move = computer.decide(computer.HARD, view, deck)[0]
        spent = time.ticks_diff(time.ticks_us(), start)
        if view.step in loaded:
            figures["decision"].append(spent)
        loaded.append(view.step)
        hand.apply(move)
with open("figures.json", "w") as file:
    json.dump(figures, file)
