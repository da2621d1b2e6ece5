"""The words of the rule cards: for each game, an aim and then headed paragraphs."""

from caddie_engine.games import BASEBALL, BASKETBALL, FOOTBALL, GOLF, LINE_O, NINE, Game

Section = tuple[str, str]

_WHERE = {
    BASKETBALL: "in the corners",
    BASEBALL: "in the diamond",
    FOOTBALL: "on the field",
    GOLF: "in the centre circle",
}
_SCORING = {
    BASKETBALL: "Everyone scores their five cards. A <b>made</b> call adds 6. A <b>missed</b> call "
    "scores -6 instead of the cards. Bonus cards do nothing.†",
    BASEBALL: "Add up your four cards. A <b>made</b> call adds 4, and a <b>missed</b> call is -4 "
    "instead of the cards. Then divide by 4, keeping the quarters: 11 is 2.75 runs.†",
    FOOTBALL: "Everyone scores their four cards, and 6 more for each Bonus card; those count in "
    "judging the call.† A <b>made</b> call adds 6. A <b>missed</b> call scores -6 instead.",
    GOLF: "Everyone scores their four cards. Instead of that, a <b>made</b> call scores 0 and a "
    "<b>missed</b> one 5. Only then† does each Bonus card take off 1. For a riskier call, agree "
    "that a miss adds the cards too.†",
}
_TABLE = "Seven or more players need two decks."


def aim(game: Game) -> str:
    if game is LINE_O:
        return "Be first to cover your five cards, in order. Use the number in the centre circle."
    if game is NINE:
        return "Get the lowest total from your nine cards. Three alike in a column score 0."
    best = "lowest" if game.low_wins else "highest"
    return f"Build the {best} hand, and know when you have it. Use the number {_WHERE[game]}."


def sections(game: Game) -> list[Section]:
    return _LINE_O if game is LINE_O else _NINE if game is NINE else _sport(game)


def _sport(game: Game) -> list[Section]:
    shape = "four cards each, face down in a square"
    mystery = ""
    if game is BASKETBALL:
        shape = "five cards each, face down in an X"
        mystery = " The middle one is a mystery: it counts, but is never seen or swapped."
    best = "lowest" if game.low_wins else "highest"
    hands = f"{game.defaults['hands']} {game.hand_name.lower()}s"
    return [
        (
            "Deal",
            f"Deal {shape}. Turn one card up to start the pile. Look <b>once</b> at your two "
            f"nearest cards, and remember them.{mystery} {_TABLE}",
        ),
        (
            "Your turn",
            "Starting on the dealer's left, <b>take the top of the pile</b> and swap it for one "
            "of yours. Or <b>draw from the stock</b>, look, and swap it in or drop it. The new "
            "card lies face down, and the old one goes face up on the pile.",
        ),
        (
            "Call",
            f"If you think that yours is the best hand, say <b>{game.call}</b> after your move. "
            "Play goes on as far as the dealer, and then all cards are shown. The call is made "
            "unless somebody beats you.",
        ),
        ("Score", _SCORING[game]),
        (
            "Win",
            f"The deal moves left.† The {best} total after {hands}{'†' * (game is not GOLF)} wins.",
        ),
    ]


_LINE_O = [
    (
        "Deal",
        "Take out two cards of each number from 0 to 6, and shuffle those 14 as the call pile. "
        f"From the rest, deal five cards each, face up in a line, and five covers. {_TABLE}",
    ),
    ("Call", "The dealer turns the call pile one card at a time, and calls each number."),
    (
        "Cover",
        "If the call matches your <b>first uncovered card</b>, cover it. One call covers one card, "
        "and an earlier call never counts later.",
    ),
    ("Go on", "When the 14 calls run out, shuffle them and carry on. Covers stay where they are.†"),
    (
        "Win",
        "Cover all five and shout <b>LINE-O</b>. Lines that finish on one call share the win.†",
    ),
]
_NINE = [
    (
        "Deal",
        "Deal nine cards each, face down in three rows of three. Turn one card up to start the "
        f"pile. Everyone turns up any two of their own. {_TABLE}",
    ),
    (
        "Your turn",
        "Starting on the dealer's left, take the top of the pile or of the stock. <b>Swap "
        "it</b>, face up, for any card of yours. Or <b>drop it</b>, and turn up one of your "
        "face-down cards.",
    ),
    (
        "Sweep",
        "After your move you may† sweep away a column of three identical face-up cards, to the "
        "bottom of the pile. It scores 0. Tens must have the same shape.",
    ),
    (
        "Go out",
        "End a turn with nothing face down and you have gone out. Everyone else gets one more "
        "turn. Then turn up all the cards, and add them up with no more sweeps.†",
    ),
    ("Win", "The deal moves left.† The lowest total after 9 holes wins."),
]
