"""Whole matches between computer players, in the engine alone."""

from dataclasses import dataclass
from typing import Any

from caddie_engine import computer, games
from caddie_engine.dealing import deal, start_hand
from caddie_engine.match import Match


@dataclass(frozen=True)
class Table:
    game: str
    rules: dict[str, Any]
    deck: list[tuple[int, int]]
    levels: list[str]


@dataclass
class Outcome:
    """Each list is in the order of the table's levels, wherever they sat."""

    wins: list[float]  # a tie is shared
    totals: list[int]
    calls: list[int]
    made: list[int]
    hands: int = 0
    turns: int = 0


def play_match(table: Table, seed: str, number: int) -> Outcome:
    """The first deal moves round with `number`, so that each player gets every seat."""
    game, players = games.find(table.game), len(table.levels)
    match = Match(game, table.rules, players, dealer=number % players)
    outcome = Outcome([], [], [0] * players, [0] * players)
    for index in range(match.length or 1):
        play = _play_hand if game.scored else _play_by_luck
        match.record(play(table, match, f"{seed}/{number}/{index}", outcome), match.dealer)
    winners = match.leaders()
    outcome.wins = [(seat in winners) / len(winners) for seat in range(players)]
    outcome.totals, outcome.hands = match.totals, match.played
    return outcome


def _play_hand(table: Table, match: Match, seed: str, outcome: Outcome) -> list[int]:
    hand = deal(match.game, table.rules, match.players, match.dealer, table.deck, seed)
    while (seat := hand.order.turn) is not None:
        hand.apply(computer.decide(table.levels[seat], hand.view(seat), table.deck, match)[0])
    outcome.turns += hand.view(None).turns_taken
    if (caller := hand.order.caller) is not None:
        outcome.calls[caller] += 1
        outcome.made[caller] += bool(hand.verdict())
    return hand.scores() or []


def _play_by_luck(table: Table, match: Match, seed: str, outcome: Outcome) -> list[int]:
    hand = start_hand(match.game, table.rules, match.players, match.dealer, table.deck, seed)
    while (scores := hand.scores()) is None:
        hand.apply(("next",))
        outcome.turns += 1
    return scores
