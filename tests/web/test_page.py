"""The site in real Chromium."""

import os
import random
import re
import time

import pytest
from playwright.sync_api import expect

from caddie_engine.games import BASKETBALL
from caddie_tools import backup
from caddie_tools.sim.flash import MemoryFiles
from caddie_tools.web import site
from support.browser import RUNTIME, Mirror, open_page, press, shows, words
from support.matches import enter_hand, line_o_game
from support.player import Player

NAMES = ["P1", "P2", "P3", "P4"]
LINE_O = "down down down down ok ok"
SPIES = """
window.heard = [];
for (const node of [OscillatorNode, AudioBufferSourceNode]) {
  const start = node.prototype.start;
  node.prototype.start = function (when) { heard.push(node.name); start.call(this, when); };
}
window.locks = 0;
const request = async () => { locks++; return { release: () => locks-- }; };
Object.defineProperty(navigator, "wakeLock", { value: { request } });
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


def test_a_full_game_of_line_o_has_the_simulators_pixels(context, url):
    mirror = Mirror(open_page(context, url)).start("line-o", "real")
    assert 1 in line_o_game(mirror, "real", NAMES, {}, random.Random(1))
    shows(mirror.page, "Play again")


def test_a_scored_hand_and_a_reload_in_mid_match(context, url):
    mirror = Mirror(open_page(context, url)).start("basketball")
    enter_hand(mirror, BASKETBALL, NAMES, 1, [(31, 0), (35, 0), (30, 0), (29, 0)])
    shows(mirror.page, "P2 35 +6 = 41")
    mirror.run("ok ok")
    mirror.page.reload()
    shows(mirror.page, "Quarter 2 of 4")
    mirror.compare()


def test_a_dealt_hand_against_a_computer(context, url):
    mirror = Mirror(open_page(context, url))
    mirror.choose("Golf", "4 players")
    mirror.run("left left")
    mirror.choose("Seat 2", "Computer player", "Hard")
    mirror.run("back")
    mirror.move_to("First dealer")
    mirror.run("left")
    mirror.choose("Start")
    mirror.run("ok down ok left ok ok")
    shows(mirror.page, "HOLE IN ONE!")  # with no press: it plays at its own pace
    mirror.wait(9000)
    mirror.run("ok down ok")
    shows(mirror.page, "Standings")


def test_it_starts_offline_and_a_new_version_keeps_the_match(context, url, tmp_path, monkeypatch):
    page = open_page(context, url)
    press(page, "ok ok")
    page.evaluate("navigator.serviceWorker.ready")
    folder, away = tmp_path / "some", tmp_path / "away"
    folder.rename(away)
    context.set_offline(True)
    page.reload()
    shows(page, "Quarter 1 of 4")

    context.set_offline(False)
    away.rename(folder)
    monkeypatch.setattr(site, "_GREEN", "#000000")
    newer = site.contents(RUNTIME)
    newer["index.html"] = newer["index.html"].replace(b"<title>", b"<title>New ")
    site.write(newer, folder / "where")
    for path in folder.rglob("*"):
        os.utime(path, (time.time() + 9,) * 2)  # the server tells versions by whole seconds
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_role("button", name="Update").click()
    expect(page).to_have_title("New Card Caddie")
    shows(page, "Quarter 1 of 4")


def test_a_second_tab_takes_over_and_the_first_can_change_nothing(context, url):
    first = open_page(context, url)
    press(first, LINE_O + " ok")
    second = open_page(context, url, "Call 1")
    expect(first.get_by_role("alert")).to_contain_text("another tab")
    press(first, "ok ok ok")
    press(second, "ok")
    first.get_by_role("button", name="Play here").click()
    shows(first, "Call 2")
    expect(second.get_by_role("alert")).to_contain_text("another tab")


def test_blocked_storage_is_reported_and_play_goes_on(context, url):
    context.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 1; }})")
    page = open_page(context, url)
    expect(page.get_by_role("alert")).to_contain_text("blocking storage")
    press(page, "ok ok")
    shows(page, "Quarter 1 of 4")


def test_backups_go_both_ways(context, url, tmp_path):
    page = open_page(context, url)
    mirror = Mirror(page).start("golf")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download backup").click()
    saved = backup.decode(download.value.path().read_text())
    assert Player(MemoryFiles(saved)).text() == mirror.text()

    page.on("dialog", lambda dialog: dialog.accept())
    (tmp_path / "bad").write_text("Dear Gran")
    page.locator("input").set_input_files(tmp_path / "bad")
    expect(page.get_by_role("alert")).to_contain_text("not a Card Caddie backup")
    (tmp_path / "good").write_text(backup.encode(Player().start("baseball").board.files.contents))
    page.locator("input").set_input_files(tmp_path / "good")
    shows(page, "Inning 1 of 9")
    page.reload()
    shows(page, "Inning 1 of 9")


def test_the_caller_speaks_keeps_the_screen_awake_and_pauses_when_hidden(context, url):
    context.add_init_script(SPIES)
    page = open_page(context, url)
    press(page, LINE_O + " up ok")
    shows(page, "Call 2")
    assert {"OscillatorNode", "AudioBufferSourceNode"} == set(page.evaluate("heard"))
    assert page.evaluate("locks") == 1
    page.evaluate("hide(true); hide(false)")
    shows(page, "Paused")
    assert page.evaluate("locks") == 0


def test_touch_mouse_and_assistive_clicks_each_press_once_and_a_held_arrow_repeats(context, url):
    page = open_page(context, url)
    down = page.get_by_role("button", name="Down", exact=True)
    down.tap()
    down.click()
    down.evaluate("button => button.click()")
    shows(page, "selected: Golf")
    press(page, "ok ok left ok")
    page.get_by_role("button", name="Up", exact=True).hover()
    page.mouse.down()
    expect(words(page)).to_contain_text(re.compile(r"selected: [2-7]\d"))  # from 10


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1366, 768)], ids=str)
def test_it_fits_with_whole_pixels_and_buttons_for_fingers(context, url, size):
    page = open_page(context, url)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    extent = page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert tuple(extent) == size
    assert page.locator("canvas").bounding_box()["width"] in (256, 384, 512, 640)
    assert all(cap.bounding_box()["width"] >= 44 for cap in page.locator("main button").all())
