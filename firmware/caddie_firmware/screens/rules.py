"""Each game's rules in a few pages, as this table plays them."""

from caddie_engine.games import BASEBALL, BASKETBALL, GOLF, LINE_O, NINE, SCORE_PAD
from caddie_engine.match import LONGEST

from ..ui.dialogs import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.games import Game, Rules
    from caddie_engine.match import Match

    from ..app import App
    from ..ui.screen import Screen, Step


def rules_screen(app: "App", match: "Match", back: "Step") -> "Screen":
    game, rules = match.game, match.rules
    if game is LINE_O:
        pages = _line_o(rules)
    elif game is SCORE_PAD:
        pages = ["Play your own game, and I keep score."]
    else:
        pages = _nine(rules) if game is NINE else _sport(game, rules)
    return Message(app, "Rules", "\n\n".join(pages + [_ending(match)]), back)


def _sport(game: "Game", rules: "Rules") -> list[str]:
    layout = "five cards face down in an X" if game is BASKETBALL else "four cards face down"
    last = "as far as the dealer" if rules["last_turns"] == "dealer" else "once more round"
    pages = [
        f"Get the {'lowest' if game.low_wins else 'highest'} hand. You have {layout}. "
        "Look once at the two nearest you.",
        "On your turn, swap the top of the pile for a card of yours. Or draw, then swap or drop.",
        f"Think yours is best? Call {game.call} after your move. Play goes on {last}.",
        _call(game, rules["miss"] == "cards"),
    ]
    if game is BASKETBALL:
        pages.insert(1, "The middle card is a mystery. It counts, but you never see it or swap it.")
    if game is BASEBALL:
        what = "score" if rules["divide"] == "last" else "hand, but not the call's 4,"
        part = "kept: 11 is 2.75" if rules["remainder"] == "keep" else "dropped: 11 is 2"
        pages.append(f"Every {what} is divided by 4. Part runs are {part}.")
    if game.bonus:
        counts = "count" if rules["bonus_decides"] else "do not count"
        miss = "keeps" if game.low_wins else "loses"
        pages.append(
            f"Each Bonus card ★ scores {game.bonus:+}. They {counts} in judging a call. "
            f"A missed call {miss} them."
        )
    if game is GOLF and rules["miss"] == "flat":
        pages.append(
            "Calling at once is nearly always right. For a real risk, try the house rule "
            "Missed call: Cards too."
        )
    return pages


def _call(game: "Game", cards_too: bool) -> str:
    if game.low_wins:
        made, missed = "0", f"{game.stake}" + (" plus your cards" if cards_too else "")
    else:
        made = f"your hand +{game.stake}"
        missed = f"-{game.stake}" + (" less your hand" if cards_too else "")
    return (
        f"If nobody beats you, score {made}. If anyone does, score {missed}. "
        "The others score their hands."
    )


def _nine(rules: "Rules") -> list[str]:
    at_the_count = "Full columns then sweep themselves." if rules["final_sweep"] else "Then count."
    return [
        "Get the lowest hand. You have nine cards face down, three by three. Turn up any two.",
        "Take from the pile or the stock. Swap it for any of yours, or drop it and turn one up.",
        "Then you may sweep a column of three identical face-up cards: it scores 0. "
        "Tens must match.",
        f"All face up? You have gone out, and the others get one more turn. {at_the_count}",
        "Tips: open two cards of one column. Go out only with under 20 showing.",
    ]


def _line_o(rules: "Rules") -> list[str]:
    each = "and equal cards right after it" if rules["runs"] else "one card for each call"
    return [
        "You have five cards face up in a line. I call Golf numbers, from 0 to 6.",
        f"If I call your first uncovered card, cover it: {each}.",
        "Cover all five and shout LINE-O to win. After 14 calls I shuffle, and your covers stay.",
        "Lines that finish on the same call share the win.",
    ]


def _ending(match: "Match") -> str:
    count, name = match.last_hand, match.game.hand_name.lower()
    hands = f"{count} {name}{'' if count == 1 else 's'}"
    best = "lowest" if match.low_wins else "highest"
    if match.game is LINE_O:
        until = hands if count else f"until you end the match, for {LONGEST} games at most"
        return f"Play {until}. The most games won takes the match."
    if not count:
        return f"When anyone reaches {match.target}, the {best} total wins the match."
    if match.match_play:
        return f"Play {hands}. The one best score wins each, and the most won takes the match."
    return f"The {best} total after {hands} wins the match."
