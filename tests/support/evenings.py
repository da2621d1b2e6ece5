"""Short real-card matches, for the record book."""

from caddie_engine import games

from .matches import enter_hand


def hand(player, totals, caller=None):
    session = player.app.session
    if session.game is games.SCORE_PAD:
        player.run("ok")
        for total in totals:
            player.dial(total)
    else:
        enter_hand(player, session.game, session.names, caller, [(total, 0) for total in totals])
    player.run("ok")


def home(player):
    if not player.text().startswith("Card Caddie"):
        player.menu("Home")
    return player


def join(player, name, after, keys=""):
    player.menu("Join or leave", "Somebody joins", name, f"After {after}")
    player.run(keys + " ok")


def leave(player, name):
    player.menu("Join or leave", "Somebody leaves", name)
    player.agree()
