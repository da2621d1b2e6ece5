"""The measurements. Each switches on a Pico of its own, so they can run side by side."""

import statistics
from collections import Counter
from typing import Any

from caddie_engine import games
from caddie_firmware.board import DOWN
from caddie_firmware.play.ending import set_length
from caddie_firmware.play.session import DEALT, REAL

from ..sample_saves import CROWD, FAMILY, Stock, play_hands
from .rig import Parts, Press, Rig

# What a table does on each screen. A screen that is not here gets OK.
_HABITS = {
    "Table": "ok down right ok",
    "Entry": "up right ok",
    "Cover": "right",
    "Look": "down",
    "Draw": "right left ok",
    "Place": "left down ok",
    "Question": "right ok",
}
_MENU = "back down up ok ok back back"
_LINE_O_CALLS = 7


def _next_keys(rig: Rig, visits: Counter[str]) -> str:
    screen, text = rig.screen, rig.twin.text()
    visits[screen] += 1
    if "Choose" in text and screen in ("Finish", "NineTurn"):
        return "left ok"
    if screen == "Finish" and visits[screen] == 1:
        return "down ok"
    if screen == "NineTurn" and "Swap in" in text:
        return "right ok"
    if screen == "NineTurn" and "OK: Draw" in text:
        return "ok"
    if screen == "Caller" and "▶ LINE-O!" in text and visits[screen] > _LINE_O_CALLS:
        return "right down ok ok ok"
    return "right ok" if screen == "Win" else _HABITS.get(screen, "ok")


def match(parts: Parts, key: str, mode: str, hands: int) -> list[Press]:
    """A whole match, from its first screen to its winner. Some look at the scorecard too."""
    game, stock = games.find(key), Stock()
    # A dealt hand takes up to 45 presses for each player, and a press takes seconds to emulate.
    session = stock.begin(game, mode, FAMILY[:2] if mode == DEALT else FAMILY)
    set_length(session, hands)
    rig, visits = Rig(parts, stock.files.contents), Counter[str]()
    rig.switch_on()
    rig.run(_MENU * (game in (games.BASKETBALL, games.NINE)))
    while rig.screen != "Winner":
        if rig.screen == "Result":
            visits.clear()
        rig.run(_next_keys(rig, visits))
    return rig.presses


def baseline(parts: Parts) -> float:
    rig = Rig(parts, {}, "baseline.py")
    rig.pico.switch_on()
    return statistics.median(rig.time_press(DOWN) for _ in range(3))


def thinking(parts: Parts) -> dict[str, float]:
    rig = Rig(parts, {}, "thinking.py")
    rig.pico.run_until(lambda: rig.pico.now > 100 and rig.pico.chip.core.waiting, 30_000)
    return {name: max(times) / 1000 for name, times in rig.figures().items()}


def history(parts: Parts, hands: int, matches: int) -> dict[str, float]:
    """Starting, and moving, this far into a match and with this many in the record book."""
    stock = Stock()
    stock.fill_book(matches)
    session = stock.begin(games.BASKETBALL, REAL, FAMILY)
    set_length(session, hands + 2)
    play_hands(session, hands)
    rig = Rig(parts, stock.files.contents)
    resume = rig.switch_on()
    asleep = rig.pico.share_asleep(2000)
    rig.run("ok ok ok left ok ok ok ok ok ok")
    return {
        "first_picture": rig.first_picture,
        "resume": resume,
        "move": statistics.median(press.latency for press in rig.presses[:3]),
        "end_of_hand": rig.presses[-1].latency,
        "asleep": asleep,
    }


def _largest_table() -> dict[str, bytes]:
    stock = Stock()
    stock.fill_book(51)
    session = stock.begin(games.NINE, DEALT, CROWD, dict.fromkeys(CROWD[1:], "hard"))
    set_length(session, 18)
    play_hands(session, 17)
    hand: Any = session.hand
    while hand.step() == "start" or hand.order.turn != len(CROWD) - 1:
        session.play(hand.actions()[0])
    for _ in range(3):
        session.play(hand.actions()[0])
    return stock.files.contents


def largest_resume(parts: Parts) -> float:
    return Rig(parts, _largest_table()).switch_on()


def heap(parts: Parts) -> float:
    """Kilobytes, while the largest table takes a hint, hears the voice and reads the book."""
    rig = Rig(parts, _largest_table(), "heap.py")
    rig.switch_on()
    rig.run("right right ok right ok right ok wait:2500")
    rig.run("back ok left ok back down down ok back down ok back down ok right right right back")
    rig.run("down down ok up ok ok ok ok")
    return float(rig.figures() / 1024)
