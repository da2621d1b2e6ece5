"""Tunes, from how a family writes them down."""

from .family import family_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.game import Game

    from ..drivers.sound import Tune

MADE, MISSED, WIN = range(3)

_SCALE = (523, 587, 659, 698, 784, 880, 988)
_HERTZ = dict(zip(b".cdefgabCDEFGAB", (0,) + _SCALE + tuple([2 * note for note in _SCALE])))
_HOLD = ord("-")
_BEAT_MS = 80


def tune(game: "Game", occasion: int) -> "Tune":
    """A letter is a note, a capital is an octave up, a dot is a rest, and a dash adds a beat."""
    tunes = family_of(game).tunes
    text = (tunes.get(game.key) or tunes[""])[occasion]
    notes: list[tuple[int, int]] = []
    for sign in text.encode():  # a string is ten times as slow to walk
        if sign == _HOLD:
            notes[-1] = (notes[-1][0], notes[-1][1] + _BEAT_MS)
        else:
            hertz = _HERTZ[sign]
            notes.append((hertz, _BEAT_MS if hertz else _BEAT_MS // 2))
    return tuple(notes)
