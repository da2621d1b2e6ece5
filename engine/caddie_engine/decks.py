"""The built-in decks, and shuffling a deck for a table.

A deck is a list of (card, count) pairs, as one game sees it.
"""

from . import cards
from .errors import require
from .games import LINE_O, NINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .chance import Chance
    from .games import Game

    Deck = list[tuple[int, int]]

TWO_DECKS_FROM = 7  # players
MIN_STOCK = 10
CALL_PILE = 14

SPORTS = ("basketball", "baseball", "football", "golf")
_SPORTS_CARDS = 56
_SPORTS_BONUS = (9, 20, 33, 46)


def sports_faces() -> list[tuple[int, int, int, int, bool]]:
    """Each sports card's four numbers, in the order of SPORTS, and whether it is Bonus."""
    # Counting round 11, 5, 8 and 7 numbers spreads each sport evenly. Those lengths share
    # no factor, so one sport's number says next to nothing about another's.
    return [
        (index % 11, index % 5, index % 8, index % 7, index in _SPORTS_BONUS)
        for index in range(_SPORTS_CARDS)
    ]


def from_faces(game: "Game", faces: list[tuple[int, int, int, int, bool]]) -> "Deck":
    """The deck that `game` sees in a pack of sports cards."""
    sport = SPORTS.index("golf" if game is LINE_O else game.key)
    counts: dict[int, int] = {}
    for face in faces:
        card = cards.make(face[sport], bonus=face[4] and game.bonus != 0)
        counts[card] = counts.get(card, 0) + 1
    return sorted(counts.items())


def _nine(negatives: "Deck", each_ten: int) -> "Deck":
    plain = [(cards.make(number), 8) for number in range(10)]
    return negatives + plain + [(cards.make(10, style), each_ten) for style in (1, 2, 3)]


def names(game: "Game") -> tuple[str, ...]:
    """The built-in decks that suit a game. The first is its default."""
    return ("nine", "jokers") if game is NINE else ("sports",)


def built_in(game: "Game", name: str = "") -> "Deck":
    name = name or names(game)[0]
    require(name in names(game), f"{game.title} has no deck '{name}'")
    if name == "nine":
        return _nine([(cards.make(number), 4) for number in range(-5, 0)], 4)
    if name == "jokers":
        return _nine([(cards.make(-5), 8)], 8)
    return from_faces(game, sports_faces())


def copies(players: int) -> int:
    return 2 if players >= TWO_DECKS_FROM else 1


def unshuffled(deck: "Deck", players: int) -> list[int]:
    """Every card that a table of this size plays with."""
    pack: list[int] = []
    for card, count in deck:
        pack += [card] * (count * copies(players))
    return pack


def needed(game: "Game", players: int) -> int:
    """The cards that it takes to deal, start the pile or set the calls aside, and leave a stock."""
    return players * game.places + (CALL_PILE if game is LINE_O else 1) + MIN_STOCK


def is_enough(size: int, game: "Game", players: int) -> bool:
    return size * copies(players) >= needed(game, players)


def deal(pack: list[int], game: "Game", players: int, chance: "Chance") -> list[list[int]]:
    """Shuffle `pack` and take each player's cards off its end."""
    spare = len(pack) + CALL_PILE * (game is LINE_O) - needed(game, players)
    require(spare >= 0, f"the deck is too small for {players} players")
    chance.shuffle(pack)
    return [[pack.pop() for _ in range(game.places)] for _ in range(players)]
