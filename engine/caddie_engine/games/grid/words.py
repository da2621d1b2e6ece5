"""The grid games' rules in words."""

from ...words import TWO_DECKS, cards_each

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game, Rules
    from ...words import HouseRule, Section

_FINAL_SWEEP = "Yes: at the count, a column of three identical cards worth more than 0 scores 0."
HOUSE_RULES: "list[HouseRule]" = [("final_sweep", "Final sweep", ("No", "Yes"), _FINAL_SWEEP)]


def rules(game: "Game", rules: "Rules") -> "list[Section]":
    sweeps = (
        "Matching columns above 0 sweep themselves."
        if rules["final_sweep"]
        else "There are no more sweeps."
    )
    deal = [
        f"Deal {cards_each(game, 'down')}. Turn one card up to start the pile.",
        f"Everyone turns up any two of their own. {TWO_DECKS}",
    ]
    turn = [
        "Starting on the dealer's left, take the top of the pile or of the stock.",
        "*Swap it*, face up, for any card of yours. Or *drop it*, and turn up a face-down one.",
    ]
    sweep = [
        "Then you may† sweep away a column of three identical face-up cards. It scores 0.",
        "Tens must have the same shape. Swept cards go under the pile.†",
    ]
    out = [
        "End a turn with nothing face down and you have gone out. The others get one more turn.",
        f"Then turn up all the cards, and add them up. {sweeps}†",
    ]
    return [
        ("Aim", ["Get the lowest total. Three alike in a column can score 0."]),
        ("Deal", deal),
        ("Your turn", turn),
        ("Sweep", sweep),
        ("Go out", out),
        ("Tips", ["Open two cards of one column. Go out only with under 20 showing."]),
    ]
