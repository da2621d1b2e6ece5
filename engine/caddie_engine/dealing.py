"""Starting a hand of any game. Only that game's module is imported."""

from .chance import Chance
from .games import LINE_O, NINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .dealt import DealtHand
    from .decks import Deck
    from .games import Game, Rules
    from .hand import Hand


def load(game: "Game", dealt: bool) -> None:
    """Import a game's module ahead. From deep within a deal, that can overflow the Pico's stack."""
    dealt_module = "nine" if game is NINE else "sports"
    __import__(
        "caddie_engine." + ("lineo" if game is LINE_O else dealt_module if dealt else "real")
    )


def empty_table(
    game: "Game", rules: "Rules", players: int, dealer: int, chance: Chance
) -> "DealtHand":
    """A draw-and-swap hand that is waiting for `lay_out` or `restore`."""
    if game is NINE:
        from .nine import NineHand

        return NineHand(game, rules, players, dealer, chance)
    from .sports import SportsHand

    return SportsHand(game, rules, players, dealer, chance)


def deal(
    game: "Game", rules: "Rules", players: int, dealer: int, deck: "Deck", seed: str
) -> "DealtHand":
    """Shuffle and deal a hand of a draw-and-swap game. The same seed gives the same cards."""
    from . import decks

    chance = Chance(seed)
    hand = empty_table(game, rules, players, dealer, chance)
    pack = decks.unshuffled(deck, players)
    hands = decks.deal(pack, game, players, chance)
    hand.lay_out(hands, pack.pop(), pack)
    return hand


def start_hand(
    game: "Game",
    rules: "Rules",
    players: int,
    dealer: int,
    deck: "Deck | None",
    seed: str,
    *,
    by_hand: tuple[int, ...] = (),
    shuffle: bool = True,
) -> "Hand":
    """A hand of any game: with real cards if there is no deck, else dealt.

    In LINE-O, the seats in `by_hand` cover their own cards. A hand that is about to be
    restored needs no `shuffle`.
    """
    if game is LINE_O:
        from .lineo import LineOHand, deal_lines

        hand = LineOHand(rules, players, dealer, seed)
        hand.by_hand = list(by_hand)
        if deck and shuffle:
            hand.lines = deal_lines(deck, players, Chance(seed))
        return hand
    if not deck:
        from .real import RealHand

        return RealHand(game, rules, players, dealer)
    if shuffle:
        return deal(game, rules, players, dealer, deck, seed)
    return empty_table(game, rules, players, dealer, Chance(seed))
