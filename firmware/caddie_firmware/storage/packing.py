"""Spells a hand's cards as one letter each, which keeps even 224 in one inline file."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.decks import Deck
    from caddie_engine.hand import Snapshot

# Printable ASCII that JSON need not escape. The first stands for an empty place.
_LETTERS = bytes([code for code in range(35, 127) if code != ord("\\")])
MOST_KINDS = len(_LETTERS) - 1


class Packing:
    def __init__(self, deck: "Deck") -> None:
        kinds: list[int | None] = [None]
        kinds += [card for card, _ in deck]
        self._letters = dict(zip(kinds, _LETTERS))
        self._cards = dict(zip(_LETTERS, kinds))

    def pack(self, snapshot: "Snapshot") -> "Snapshot":
        if "cards" not in snapshot:
            return snapshot
        letters = self._letters
        return dict(snapshot, cards=bytes([letters[card] for card in snapshot["cards"]]).decode())

    def unpack(self, packed: "Snapshot") -> "Snapshot":
        if "cards" not in packed:
            return packed
        cards = self._cards
        return dict(packed, cards=[cards[letter] for letter in packed["cards"].encode()])
