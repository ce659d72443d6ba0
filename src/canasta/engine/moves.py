"""What a player can do, and the refusal of it."""

from typing import Final, Literal, NamedTuple

from canasta.engine.cards import Card, Cards
from canasta.text import Text, joined, verbatim

MoveKind = Literal[
    "draw", "take", "meld", "discard", "ask", "yes", "no", "pass", "resign",
    "three", "cut", "special", "join", "call", "claim",
]  # fmt: skip


class IllegalMove(Exception):
    """A move that the rules refuse. `rule` is a stable id, and `message` a sentence for the player."""

    def __init__(self, rule: str, message: Text | str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self._text = message

    @property
    def text(self) -> Text:
        """The message, for a reader of any language."""
        return self._text if isinstance(self._text, Text) else verbatim(self._text)

    @property
    def message(self) -> str:
        return str(self._text)

    def __str__(self) -> str:
        return self.message

    def with_advice(self, advice: Text) -> "IllegalMove":
        """The same refusal, followed by a sentence on what to do."""
        return IllegalMove(self.rule, joined((self.text, advice))) if advice else self


class Group(NamedTuple):
    """Cards laid together. `on` names the meld to join, and `nth` one of several of that name."""

    cards: Cards
    on: str | None = None
    nth: int | None = None
    new: bool = False

    def __str__(self) -> str:
        words = [str(card) for card in self.cards]
        if self.on:
            words += ["on", f"{self.on}({self.nth})" if self.nth else self.on]
        if self.new:
            words.append("new")
        return " ".join(words)


Groups = tuple[Group, ...]


class Move(NamedTuple):
    """A move. `str(move)` is its notation."""

    kind: MoveKind
    groups: Groups = ()
    card: Card | None = None
    argument: str = ""

    def __str__(self) -> str:
        detail = " / ".join(map(str, self.groups)).strip() or str(self.card or self.argument)
        return f"{self.kind} {detail}".strip()

    @property
    def cards(self) -> Cards:
        """The cards that leave the hand."""
        if self.card:
            return (self.card,)
        return tuple([card for group in self.groups for card in group.cards])


DRAW: Final = Move("draw")
ASK: Final = Move("ask")
YES: Final = Move("yes")
NO: Final = Move("no")
PASS: Final = Move("pass")
SPECIAL: Final = Move("special")
CALL: Final = Move("call")
CLAIM: Final = Move("claim")


def discard(card: Card) -> Move:
    return Move("discard", (), card)


def lay_out(three: Card) -> Move:
    return Move("three", (), three)
