"""One match. Every method that changes it has saved the change by the time it returns."""

from caddie_engine import games
from caddie_engine.dealing import start_hand
from caddie_engine.match import Match

from ..storage.packing import Packing
from .journal import CORRECTION, LENGTH, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.hand import Action, Hand

    from ..storage.match_files import MatchFiles, Saved

REAL = "real"
DEALT = "dealt"
BY_HAND = "by hand"  # dealt LINE-O, covered with the arrows


class Session:
    def __init__(self, files: "MatchFiles", table: "Saved") -> None:
        """The match at this table, which `begin` or `resume` then brings to life."""
        self.files = files
        self.table = table
        self.game = games.find(table["game"])
        self.rules = self.game.rules(table["rules"])
        self.names: list[str] = table["names"]
        self.mode: str = table["mode"]
        self.match = Match(self.game, self.rules, len(self.names), table["dealer"])
        self._deck = [(card, count) for card, count in table["deck"]]
        self._packing = Packing(self._deck)
        self._deals = 0  # shuffles so far, so that no two hands share one
        self._deal = 0  # the one that this hand uses

    @property
    def hand(self) -> "Hand":
        return self.journal.hand

    def begin(self) -> bool:
        """Deal the first hand. Returns whether the flash took it."""
        self.files.set_table(self.table)
        return self._deal_next()

    def resume(self, score: "Saved", hand: "Saved | None") -> None:
        match = self.match
        match.played, match.length, match.dealer = score["played"], score["length"], score["dealer"]
        self._deals, self._deal = score["deals"], score["deal"]
        self._open(hand)
        if score["totals"] is None:
            self._recount()
        else:
            match.totals = score["totals"]

    def play(self, move: "Action") -> None:
        self.journal.apply(move)
        self.files.save(self._saved_hand())

    def scores(self, index: int) -> list[int]:
        """A finished hand's scores."""
        row = self.files.row(index)
        scores: list[int] = row["scores"] if row else [0] * len(self.names)
        return scores

    def finish_hand(self) -> None:
        """Write the hand's scores on the scorecard, and deal the next."""
        scores = self.hand.scores()
        assert scores is not None
        row: Saved = {"scores": scores}
        if self.mode == REAL:
            # A LINE-O game reopens at its last call, before anybody claimed it.
            again = self.journal.base if self.game is games.LINE_O else self.hand.snapshot()
            row.update(deal=self._deal, hand=again)
        self.files.set_row(self.match.played, row)
        self.match.record(scores, self.hand.order.dealer)
        self._deal_next()

    def deal_again(self) -> None:
        self.match.dealer = self.hand.order.dealer
        self._deal_next()

    def play_on(self) -> None:
        self.journal.apply((LENGTH, self.match.length))
        self.match.play_on()
        self._commit()

    def finish_match(self) -> None:
        self.journal.apply((LENGTH, self.match.length))
        self.match.finish()
        self._commit()

    def past_hand(self, index: int) -> "Hand | None":
        """A copy of a finished real-card hand, to correct."""
        row = self.files.row(index)
        if row is None or "hand" not in row:
            return None
        hand = self._new_hand(row["deal"], shuffle=False)
        hand.restore(row["hand"])
        return hand

    def correct(self, index: int, changes: "Saved") -> None:
        """Give a finished hand other `scores`, and perhaps the `hand` that they come from."""
        old = self.files.row(index)
        assert old is not None
        self._drop_totals()
        self.journal.apply((CORRECTION, index, old))
        self.files.set_row(index, dict(old, **changes))
        self._recount()

    def can_reopen(self) -> bool:
        """Whether undo may go back into the last finished hand: only from an untouched one."""
        order = self.hand.order
        untouched = not (self.journal.revealed or order.begun or order.turn is None)
        if self.mode != REAL or not self.match.played or not untouched:
            return False
        return self.files.row(self.match.played - 1) is not None

    def undo(self) -> None:
        """Take back the last move or, if this hand has none, reopen the hand before."""
        if not self.journal.moves:
            self._reopen()
        elif self.journal.moves[-1][0] == CORRECTION:
            self._drop_totals()
            self.files.set_row(*self.journal.undo()[1:])
            self._recount()
        elif self.journal.moves[-1][0] == LENGTH:
            self.match.length = self.journal.undo()[1]
            self._commit()
        else:
            self.journal.undo()
            self.files.save(self._saved_hand())

    def _reopen(self) -> None:
        row = self.files.row(self.match.played - 1)
        assert row is not None
        self._deal = row["deal"]
        self._open({"base": row["hand"], "moves": [], "revealed": self.game is games.LINE_O})
        self.match.take_back(row["scores"], self.hand.order.dealer)
        self._commit()

    def _drop_totals(self) -> None:
        # A page of the scorecard and the totals are separate files. Should the power fail
        # between them, the missing totals make the next start add the scorecard up again.
        self._commit(with_totals=False)

    def _recount(self) -> None:
        self.match.recount(self.scores(index) for index in range(self.match.played))
        self._commit()

    def _deal_next(self) -> bool:
        self._deals += 1
        self._deal = self._deals
        self._open(None)
        return self._commit()

    def _new_hand(self, deal: int, shuffle: bool) -> "Hand":
        return start_hand(
            self.game,
            self.rules,
            len(self.names),
            self.match.dealer,
            self._deck,
            f"{self.table['seed']}/{deal}",
            by_hand=self.mode == BY_HAND,
            shuffle=shuffle,
        )

    def _open(self, saved: "Saved | None") -> None:
        self.journal = Journal(self._new_hand(self._deal, shuffle=not saved), self._packing)
        if saved:
            self.journal.replay(saved["base"], saved["moves"])
            self.journal.revealed = bool(saved["revealed"])
        else:
            self.journal.start()

    def _saved_hand(self) -> "Saved":
        journal = self.journal
        return {"base": journal.base, "moves": journal.moves, "revealed": int(journal.revealed)}

    def _commit(self, with_totals: bool = True) -> bool:
        match = self.match
        score = {
            "played": match.played,
            "length": match.length,
            "dealer": match.dealer,
            "totals": match.totals if with_totals else None,
            "deals": self._deals,
            "deal": self._deal,
        }
        return self.files.save(self._saved_hand(), score)
