"""Each game's three tunes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.games import Game

    from ..drivers.sound import Tune

MADE, MISSED, WIN = range(3)

# A letter is a note, a capital is an octave up, a dot is a rest, and each dash adds a beat.
_TUNES = {
    "basketball": ("c.c.gCE--", "g.e.c-.c.c", "cegC-gC-E.E.G---"),
    "baseball": ("gCEG-EG--", "C-b-a--", "cfaC-aC---.CDEF---"),
    "football": ("g.g.C-E--", "e-d-c---", "g.g.g.C--gC-E--CG---"),
    "golf": ("EDC.G---", "a-f-.d--", "cdefg-C-E-D-C---"),
    "line-o": ("cegCE--", "e.e.c--", "C.D.E.F.G--EG---"),
    "pad": ("", "", "cdegC-gC---"),
    "nine": ("GEC.CEG-", "f-e-d--", "aCE-DFA-G-E-C---"),
}
_SCALE = (523, 587, 659, 698, 784, 880, 988)
_HERTZ = dict(zip(b".cdefgabCDEFGAB", (0,) + _SCALE + tuple([2 * note for note in _SCALE])))
_HOLD = ord("-")
_BEAT_MS = 80


def tune(game: "Game", occasion: int) -> "Tune":
    notes: list[tuple[int, int]] = []
    for sign in _TUNES[game.key][occasion].encode():  # a string is ten times as slow to walk
        if sign == _HOLD:
            notes[-1] = (notes[-1][0], notes[-1][1] + _BEAT_MS)
        else:
            hertz = _HERTZ[sign]
            notes.append((hertz, _BEAT_MS if hertz else _BEAT_MS // 2))
    return tuple(notes)
