from caddie_tools.bench.report import summarise
from caddie_tools.bench.rig import Press


def test_figures_are_set_against_targets_that_follow_from_the_baseline():
    history = {"first_picture": 200, "resume": 700, "move": 20, "end_of_hand": 100, "asleep": 0.98}
    found = {
        "baseline": 30,
        "usual": history,
        "tenfold": history | {"resume": 900},
        "largest": 1000,
        "thinking": {"deal": 25, "decision": 140},
        "heap": 160,
    }
    presses = [Press(screen=f"s{ms}", latency=ms, limit=1, adjusts=ms < 10) for ms in range(1, 100)]
    report = summarise(found, presses)
    figures = {key: (row["value"], row["at_most"]) for key, row in report["figures"].items()}
    assert figures["cursor"] == (5, 15)
    assert figures["press"] == (95, 60)
    assert figures["resume_tenfold"] == (900, 805)
    assert figures["awake"] == (2, 5)
    assert report["slowest"][0] == {"screen": "s99", "ms": 99}
