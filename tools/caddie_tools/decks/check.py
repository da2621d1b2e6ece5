"""Whether a pack can be played with, and a summary of it."""

from collections import Counter

from caddie_engine import cards, decks, games
from caddie_engine.lineo import NUMBERS

from .cells import DeckError
from .pack import NINE, Pack

MOST_KINDS = 40  # in one game: a save spells each as a letter, and Hard weighs every one
_TABLES = range(games.MIN_PLAYERS, games.MAX_PLAYERS + 1)


def check(pack: Pack, players: int) -> None:
    for game in pack.games:
        deck = pack.deck(game)
        if not decks.is_enough(pack.size, game, players):
            needed = -(-decks.needed(game, players) // decks.copies(players))
            raise DeckError(
                f"{pack.size} cards are too few for {players} players: {game.title} needs {needed}"
            )
        if len(deck) > MOST_KINDS:
            raise DeckError(f"{game.title} has {len(deck)} kinds of card; the most is {MOST_KINDS}")
    if games.LINE_O in pack.games:
        counts = dict(pack.deck(games.LINE_O))
        for number in range(NUMBERS):
            if (count := counts.get(cards.make(number), 0)) < 2:
                raise DeckError(
                    f"LINE-O needs two of each Golf number (0 to 6), but has {count} of {number}"
                )


def summary(pack: Pack) -> str:
    if pack.kind == NINE:
        lines = [f"A Nine-card Golf deck of {pack.size} cards."]
    else:
        bonus = sum(face[-1] for face in pack.faces())
        lines = [f"A sports deck of {pack.size} cards, with {bonus} Bonus."]
    for game in pack.games:
        counts: Counter[str] = Counter()
        for card, count in pack.deck(game):
            counts[cards.name(card).rstrip("*")] += count
        tables = [players for players in _TABLES if decks.is_enough(pack.size, game, players)]
        lines.append(f"{game.title}, for {_runs(tables)} players:")
        lines.append("  " + ", ".join(f"{count} of {name}" for name, count in counts.items()))
    return "\n".join(lines)


def _runs(numbers: list[int]) -> str:
    """Such as "2 to 4 or 7 to 9": seven players bring in a second copy of the deck."""
    starts = [each for each in numbers if each - 1 not in numbers]
    ends = [each for each in numbers if each + 1 not in numbers]
    return " or ".join(f"{a} to {b}" if a < b else str(a) for a, b in zip(starts, ends))
