"""One match. Every method that changes it has saved the change by the time it returns."""

from caddie_engine import games
from caddie_engine.dealing import start_hand
from caddie_engine.match import Match

from ..storage.packing import Packing
from .journal import CORRECTION, LENGTH, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from caddie_engine.hand import Action, Hand

    from ..storage.match_files import MatchFiles, Saved
    from ..storage.packing import Packed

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
        # By seat: a computer's level, or nothing for a person.
        self.levels: list[str] = [table.get("computers", {}).get(name, "") for name in self.names]
        self.mode: str = table["mode"]
        self.match = Match(self.game, self.rules, len(self.names), table["dealer"])
        self.deck = [(card, count) for card, count in table["deck"]]
        self._packing = Packing(self.game, self.deck)
        self._deals = 0  # shuffles so far, so that no two hands share one
        self._deal = 0  # the one that this hand uses

    @property
    def hand(self) -> "Hand":
        return self.journal.hand

    def begin(self) -> None:
        self.files.set_table(self.table)
        self._deal_next()
        self._save()

    def resume(self, state: "list[Any]") -> None:
        match = self.match
        progress, totals, base, moves, revealed = state
        match.played, match.length, match.dealer, self._deals, self._deal = progress
        self._restore(base, moves, bool(revealed))
        if totals is None:
            self._recount()
        else:
            match.totals = totals

    def people(self) -> tuple[int, ...]:
        return tuple([seat for seat, level in enumerate(self.levels) if not level])

    def play(self, move: "Action", final: bool = False) -> None:
        """A `final` move cannot be undone, and nor can any before it."""
        self.journal.apply(move)
        if final and self.journal.moves:
            self.journal.start()
        self._save()

    def scores(self, index: int) -> list[int]:
        """A finished hand's scores."""
        row = self.files.row(index)
        scores: list[int] = row["scores"] if row else [0] * len(self.names)
        return scores

    def finish_hand(self, last: bool = False) -> None:
        """Write the hand's scores on the scorecard, and deal the next."""
        scores = self.hand.scores()
        assert scores is not None
        row: Saved = {"scores": scores}
        if self.mode == REAL:
            # A LINE-O game reopens at its last call, before anybody claimed it.
            again = self.journal.base if self.game is games.LINE_O else self._packed(self.hand)
            row.update(deal=self._deal, hand=again)
        self.files.set_row(self.match.played, row)
        self.match.record(scores, self.hand.order.dealer)
        self._deal_next()
        if last and not self.match.over:
            self.finish_match()
        else:
            self._save()

    def deal_again(self) -> None:
        self.match.dealer = self.hand.order.dealer
        self._deal_next()
        self._save()

    def play_on(self) -> None:
        self.journal.apply((LENGTH, self.match.length))
        self.match.play_on()
        self._save()

    def finish_match(self) -> None:
        self.journal.apply((LENGTH, self.match.length))
        self.match.finish()
        self._save()

    def past_hand(self, index: int) -> "Hand | None":
        """A copy of a finished real-card hand, to correct."""
        row = self.files.row(index)
        if row is None or "hand" not in row:
            return None
        hand = self._new_hand(row["deal"], shuffle=False)
        hand.restore(self._packing.unpack(row["hand"]))
        return hand

    def correct(self, index: int, scores: list[int], hand: "Hand | None" = None) -> None:
        """Give a finished hand other scores, and perhaps the counts that they come from."""
        old = self.files.row(index)
        assert old is not None
        row = dict(old, scores=scores)
        if hand:
            row["hand"] = self._packed(hand)
        self._replace_row(index, row, lambda: self.journal.apply((CORRECTION, index, old)))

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
            return
        move = self.journal.moves[-1]
        if move[0] == CORRECTION:
            self._replace_row(move[1], move[2], self.journal.undo)
            return
        if self.journal.undo()[0] == LENGTH:
            self.match.length = move[1]
        self._save()

    def _reopen(self) -> None:
        row = self.files.row(self.match.played - 1)
        assert row is not None
        self._deal = row["deal"]
        self._restore(row["hand"], [], revealed=self.game is games.LINE_O)
        self.match.take_back(row["scores"], self.hand.order.dealer)
        self._save()

    def _replace_row(self, index: int, row: "Saved", note: "Callable[[], object]") -> None:
        # A page of the scorecard and the totals are separate files. Should the power fail
        # between them, the missing totals make the next start add the scorecard up again.
        self._save(with_totals=False)
        note()
        self.files.set_row(index, row)
        self._recount()

    def _recount(self) -> None:
        self.match.recount(self.scores(index) for index in range(self.match.played))
        self._save()

    def _deal_next(self) -> None:
        self._deals += 1
        self._deal = self._deals
        self.journal = Journal(self._new_hand(self._deal, shuffle=True), self._packing)
        self.journal.start()

    def _restore(self, base: "Packed", moves: "list[Action]", revealed: bool) -> None:
        self.journal = Journal(self._new_hand(self._deal, shuffle=False), self._packing)
        self.journal.replay(base, moves)
        self.journal.revealed = revealed

    def _new_hand(self, deal: int, shuffle: bool) -> "Hand":
        return start_hand(
            self.game,
            self.rules,
            len(self.names),
            self.match.dealer,
            self.deck,
            f"{self.table['seed']}/{deal}",
            by_hand=self.people() if self.mode == BY_HAND else (),
            shuffle=shuffle,
        )

    def _packed(self, hand: "Hand") -> "Packed":
        return self._packing.pack(hand.snapshot())

    def _save(self, with_totals: bool = True) -> None:
        match, journal = self.match, self.journal
        progress = [match.played, match.length, match.dealer, self._deals, self._deal]
        totals = match.totals if with_totals else None
        self.files.save([progress, totals, journal.base, journal.moves, int(journal.revealed)])
