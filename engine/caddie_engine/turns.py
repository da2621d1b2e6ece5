"""Whose turn it is, with both kinds of final round."""

from .errors import RuleError, require
from .game import check_players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class TurnOrder:
    """Play goes left from the dealer until somebody calls or goes out.

    The final round then runs as far as the dealer if `stops_at_dealer`. Otherwise every
    other player gets one more turn.
    """

    def __init__(self, players: int, dealer: int, stops_at_dealer: bool) -> None:
        check_players(players)
        self.players = players
        self.stops_at_dealer = stops_at_dealer
        self.check_seat(dealer)
        self.dealer = dealer
        self.turn: int | None = self.left_of(dealer)  # None once the hand is over
        self.caller: int | None = None  # who called or went out
        self.begun = False  # whether anybody has had a turn

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < self.players:
            raise RuleError(f"there is no seat {seat}")

    def current(self) -> int:
        if self.turn is None:
            raise RuleError("the hand is over")
        return self.turn

    def still_to_play(self) -> list[int]:
        """The seats left in the final round, in order, the one in turn first."""
        if self.turn is None or self.caller is None:
            return []
        last = self.dealer if self.stops_at_dealer else self.caller - 1
        count = (last - self.turn) % self.players + 1
        return [(self.turn + step) % self.players for step in range(count)]

    def end_turn(self, calls: bool = False) -> None:
        seat = self.current()
        if calls:
            require(self.caller is None, "a hand has one call at most")
            self.caller = seat
        self.begun = True
        self.turn = None if len(self.still_to_play()) == 1 else self.left_of(seat)

    def stop(self, caller: int | None) -> None:
        """End the hand now, with this caller or none."""
        if caller is not None:
            self.check_seat(caller)
        self.turn = None
        self.caller = caller

    def set_turn(self, seat: int) -> None:
        self.check_seat(seat)
        self.current()
        if self.caller is not None:
            last = self.still_to_play()[-1]
            steps = (seat - self.caller) % self.players
            in_round = 0 < steps <= (last - self.caller) % self.players
            require(in_round, "that player gets no more turns")
        self.turn = seat

    def set_dealer(self, seat: int) -> None:
        self.check_seat(seat)
        in_final_round = self.caller is not None and self.turn is not None
        require(not (in_final_round and self.stops_at_dealer), "the final round has begun")
        self.dealer = seat
        if self.turn is not None and not self.begun:
            self.turn = self.left_of(seat)

    def snapshot(self) -> "list[Any]":
        return [self.dealer, self.turn, self.caller, int(self.begun)]

    def restore(self, snapshot: "list[Any]") -> None:
        self.dealer, self.turn, self.caller, begun = snapshot
        self.begun = bool(begun)
