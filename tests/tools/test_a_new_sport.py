"""The commands, given an engine with one more row in its table of sports."""

import json
import shutil
from functools import partial
from pathlib import Path

import pypdfium2
import pytest

import caddie_engine
from caddie_tools.decks import pack
from support.command import caddie

ROW = """
SIX = Layout(6, "in three rows of two", near=(4, 5))
GAMES += (
    sport(
        "Hockey", "Period", SIX, {"hands": 3}, call="GOAL", stake=3, bonus=2, reads="baseball"
    ),
)
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("engine")
    engine = shutil.copytree(Path(caddie_engine.__file__).parent, folder / "caddie_engine")
    with open(engine / "games" / "sports" / "__init__.py", "a") as table:
        table.write(ROW)
    return partial(caddie, PYTHONPATH=folder)


def test_it_is_refereed(run):
    finished = {"game": "hockey", "hands": [["2"] * 6, ["1*"] + ["1"] * 5], "caller": 0}
    played = finished | {"dealer": 1, "pile": "4", "stock": ["0"]}
    played |= {"turns": ["pile swap 5 call", "stock drop"]}
    done = run("referee", "-", stdin=f"{json.dumps(finished)}\n{json.dumps(played)}".encode())
    assert [json.loads(line)["scores"] for line in done.stdout.splitlines()] == [[15, 8], [17, 8]]


def test_it_is_simulated(run):
    done = run("simulate", "hockey", "--seats", "hard,easy", "--matches", 10, "--json")
    hard, easy = json.loads(done.stdout)["seats"]
    assert hard["win_share"] > easy["win_share"]
    assert hard["calls"] + easy["calls"] == pytest.approx(1)


def test_a_deck_is_checked_for_it(run):
    done = run("deck", "check", "-", stdin=pack.built_in("sports").as_csv().encode())
    assert "Hockey, for 2 to 12 players:\n  12 of 0, 11 of 1," in done.stdout


def test_it_has_a_printed_page_of_rules(run, tmp_path):
    run("deck", "print", "sports", "-o", tmp_path / "cards.pdf")
    page = list(pypdfium2.PdfDocument(tmp_path / "cards.pdf"))[-1]
    text = " ".join(page.get_textpage().get_text_range().split())
    for fact in ("in the diamond", "six cards each", "Say GOAL", "hand +3", "after 3 periods"):
        assert fact in text
