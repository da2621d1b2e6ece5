"""What a saved match means, in terms that no later screen or format can change."""

from caddie_engine.games import LINE_O


def meaning(app):
    """The match as it stands, and the scores of playing on in a fixed way for two hands."""
    session, match = app.session, app.session.match
    found = {
        "game": session.game.key,
        "names": list(session.names),
        "rules": session.rules,
        "totals": list(match.totals),
        "scorecard": [session.scores(index) for index in range(match.played)],
        "volume": app.settings["volume"],
        "known names": app.settings["names"],
        "played on": [],
    }
    for _ in range(2):
        while session.hand.scores() is None:
            session.play(next_move(session))
        found["played on"].append(session.hand.scores())
        session.finish_hand()
    return found


def next_move(session):
    hand = session.hand
    if session.game is LINE_O:
        if session.mode == "dealt" or hand.called < 9:
            return ("next",)
        return ("close",) if hand.finished() else ("accept", hand.call(8) % hand.players)
    if session.mode != "real":
        return ("stock",) if ("stock",) in hand.actions() else hand.actions()[-1]
    if hand.order.turn is not None:
        return ("caller", hand.order.turn)
    return ("enter", hand.entries.index(None), 9, 0)
