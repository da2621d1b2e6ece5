"""One match. Every method that changes it has saved the change by the time it returns."""

from caddie_engine import dealing, games, scoring

from ..storage.packing import Packing
from .journal import LENGTH, Journal
from .sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from caddie_engine.hand import Action, Hand

    from ..storage.match_files import MatchFiles, Saved
    from ..storage.packing import Packed

REAL = "real"
DEALT = "dealt"
BY_HAND = "by hand"  # dealt LINE-O, covered with the arrows


def players_in(row: "Saved") -> list[int]:
    """Who sat where for a hand on the scorecard."""
    return list(row.get("seats") or range(len(row["scores"])))


def row_for(hand: "Hand") -> "Saved":
    """A finished hand's scores, and its call if there was one."""
    row: Saved = {"scores": hand.scores()}
    caller = hand.order.caller
    if hand.game.call and caller is not None:
        made = scoring.call_is_made(hand.game, hand.rules, hand.counts() or [], caller)
        row["call"] = [caller, int(made)]
    return row


class Session(Sheet):
    def __init__(self, files: "MatchFiles", table: "Saved") -> None:
        """The match at this table, which `begin` or `resume` then brings to life."""
        super().__init__(table, table.get("founders") or len(table["names"]))
        self.files = files
        self.table = table
        self.mode: str = table["mode"]
        self.match.dealer = table["dealer"]
        self.deck = [(card, count) for card, count in table["deck"]]
        self._packing = Packing(self.game, self.deck)
        self._deals = 0  # shuffles so far, so that no two hands share one
        self._deal = 0  # the one that this hand uses
        dealing.load(self.game, bool(self.deck))

    @property
    def hand(self) -> "Hand":
        return self.journal.hand

    def begin(self) -> None:
        self.files.set_table(self.table)
        self.deal_next()
        self.save()

    def resume(self, state: "list[Any]") -> None:
        match = self.match
        progress, totals, base, moves, revealed = state[:5]
        match.played, match.length, match.dealer, self._deals, self._deal = progress
        players = len(match.seats)
        if len(state) > 5:
            match.seats, players = state[5:]
        # A newcomer goes on the table first, and the power may have failed before the state.
        del self.roster[players:], self.starts[players:]
        self._restore(base, moves, bool(revealed))
        if totals is None:
            self.recount()
        else:
            match.totals = totals

    def people(self) -> tuple[int, ...]:
        return tuple([seat for seat, level in enumerate(self.levels) if not level])

    def untouched(self) -> bool:
        """Whether nothing has happened in this hand yet."""
        order = self.hand.order
        return not (self.journal.revealed or order.begun or order.turn is None)

    def play(self, move: "Action", final: bool = False) -> None:
        """A `final` move cannot be undone, and nor can any before it."""
        self.journal.apply(move)
        if final and self.journal.moves:
            self.journal.start()
        self.save()

    def scores(self, index: int) -> list[int | None]:
        scores: list[int | None] = [None] * len(self.roster)
        for player, score in zip(*self.hand_on_card(index)):
            scores[player] = score
        return scores

    def finish_hand(self, last: bool = False) -> None:
        """Write the hand's scores on the scorecard, and deal the next."""
        match = self.match
        row = row_for(self.hand)
        if match.seats != list(range(match.players)):
            row["seats"] = list(match.seats)
        if self.mode == REAL:
            # A LINE-O game reopens at its last call, before anybody claimed it.
            again = self.journal.base if self.game is games.LINE_O else self.packed(self.hand)
            row.update(deal=self._deal, hand=again)
        self.files.set_row(match.played, row)
        match.record(row["scores"], self.hand.order.dealer)
        self.deal_next()
        if last and not match.over:
            self.set_length(match.played)
        else:
            self.save()

    def deal_again(self) -> None:
        self.match.dealer = self.hand.order.dealer
        self.deal_next()
        self.save()

    def set_length(self, hands: int | None) -> None:
        before = self.match.length
        self.match.set_length(hands)
        self.play((LENGTH, before))

    def past_hand(self, index: int) -> "Hand | None":
        """A copy of a finished real-card hand, to correct."""
        row = self.files.row(index)
        if row is None or "hand" not in row:
            return None
        hand = self._new_hand(row["deal"], shuffle=False, players=len(row["scores"]))
        hand.restore(self._packing.unpack(row["hand"]))
        return hand

    def reopen(self) -> None:
        """Go back into the last finished real-card hand."""
        row = self.files.row(self.match.played - 1)
        assert row is not None
        self._deal = row["deal"]
        self._restore(row["hand"], [], revealed=self.game is games.LINE_O)
        self.match.take_back(row["scores"], self.hand.order.dealer)
        self.save()

    def recount(self) -> None:
        hands = (self.hand_on_card(index) for index in range(self.match.played))
        self.match.recount(hands, self.starts)
        self.save()

    def deal_next(self) -> None:
        """The caller saves."""
        self._deals += 1
        self._deal = self._deals
        self._open(shuffle=True)
        self.journal.start()

    def save(self, with_totals: bool = True) -> None:
        """Before another file changes the totals, they are saved as missing. Should the power
        then fail, the next start adds the scorecard up again."""
        match, journal = self.match, self.journal
        progress = [match.played, match.length, match.dealer, self._deals, self._deal]
        totals = match.totals if with_totals else None
        state: list[Any] = [progress, totals, journal.base, journal.moves, int(journal.revealed)]
        if "founders" in self.table:
            state += [match.seats, len(self.roster)]
        self.files.save(state)

    def hand_on_card(self, index: int) -> tuple[list[int], list[int]]:
        """Its players and their scores. A hand whose page is lost has neither."""
        row = self.files.row(index)
        return (players_in(row), row["scores"]) if row else ([], [])

    def packed(self, hand: "Hand") -> "Packed":
        return self._packing.pack(hand.snapshot())

    def _restore(self, base: "Packed", moves: "list[Action]", revealed: bool) -> None:
        self._open(shuffle=False)
        self.journal.replay(base, moves)
        self.journal.revealed = revealed

    def _open(self, shuffle: bool) -> None:
        # By seat: the name, and a computer's level or else nothing.
        self.names = [self.roster[player] for player in self.match.seats]
        self.levels: list[str] = [self.table.get("computers", {}).get(n, "") for n in self.names]
        hand = self._new_hand(self._deal, shuffle, len(self.names), self.match.dealer)
        self.journal = Journal(hand, self._packing)

    def _new_hand(self, deal: int, shuffle: bool, players: int, dealer: int = 0) -> "Hand":
        return dealing.start_hand(
            self.game,
            self.rules,
            players,
            dealer,
            self.deck,
            f"{self.table['seed']}/{deal}",
            by_hand=self.people() if self.mode == BY_HAND else (),
            shuffle=shuffle,
        )
