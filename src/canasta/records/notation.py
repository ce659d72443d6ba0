"""Reading cards and moves as people type them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, get_args

from canasta.engine.cards import CARDS, RANKS, WILD, Card, Cards
from canasta.engine.moves import Group, Move, MoveKind
from canasta.rulebook.errors import RulesError, guess, on_line
from canasta.rulebook.text import quoted
from canasta.text import Text, joined, t, verbatim

FORMAT_VERSION: Final = 1
FIELD: Final = re.compile(r"([a-z]+) ?([a-z_0-9]{0,20}) ?: ?(.*)")

_MOVE_KINDS: Final[dict[str, MoveKind]] = {kind: kind for kind in get_args(MoveKind)}
_SIGNS: Final = str.maketrans(
    {
        **dict(zip("♣♧♦♢♥♡♠♤", "ccddhhss", strict=True)),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
        **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"),  # invisible
    }
)
_SPELLINGS: Final = {
    **{code.lower(): card for code, card in CARDS.items()},
    **{"t" + card.suit.lower(): card for card in CARDS.values() if card.rank == "10"},
    "joker": CARDS["JK"],
}
_RANK_SPELLINGS: Final = {**{rank.lower(): rank for rank in RANKS[1:]}, "t": "10"}
_TARGET: Final = re.compile(r"([^()\s]+) ?(?:\( ?([1-9]\d?) ?\))?")


class NotationError(ValueError):
    """Text that cannot be read as a record or a move. `line` is its line number in a record."""

    def __init__(self, cause: Text | str, line: int | None = None) -> None:
        self.text = on_line(line, cause if isinstance(cause, Text) else verbatim(cause))
        super().__init__(str(self.text))
        self.line = line


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except (NotationError, RulesError) as error:
        raise NotationError(error.text, number) from None


def note_field(lines_of: dict[str, int], name: str, number: int) -> None:
    if name in lines_of:
        raise NotationError(
            t("“{name}:” is given twice; the first is on line {line}.", name=name, line=lines_of[name])
        )
    lines_of[name] = number


def suggestion(line: str, keys: tuple[str, ...]) -> Text:
    first_word = re.split("[^a-z]", line[:40], maxsplit=1)[0]
    return guess(first_word + ":", [key + ":" for key in keys])


def plain(text: str) -> str:
    """Lower case, with single spaces, and letters for suit signs."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    return " ".join(text.lower().split())


def read_cards(text: str) -> Cards:
    return tuple(map(_read_card, text.replace(",", " ").split()))


def _read_card(word: str) -> Card:
    if word not in _SPELLINGS:
        raise NotationError(
            t("{word} is not a card. Write a rank and a suit, as in 10H, or JK.", word=quoted(word.upper()))
        )
    return _SPELLINGS[word]


def read_move(text: str) -> Move:
    """Read a move without its seat, such as "discard 5C". Raises NotationError."""
    word, _, rest = plain(text.replace(",", " ").replace("/", " / ")).partition(" ")
    if word not in _MOVE_KINDS:
        raise NotationError(
            joined([t("{word} is not a move.", word=quoted(word)), guess(word[:40], _MOVE_KINDS)])
        )
    kind = _MOVE_KINDS[word]
    if kind in ("take", "meld"):
        return Move(kind, _read_groups(kind, rest))
    if kind in ("discard", "three"):
        cards = read_cards(rest)
        if len(cards) != 1:
            raise NotationError(t("“{kind}” needs exactly one card.", kind=kind))
        return Move(kind, card=cards[0])
    if kind == "cut":
        if not re.fullmatch(r"[0-9]{1,3}", rest):
            raise NotationError(t("“cut” needs the number of cards cut."))
        return Move(kind, argument=rest)
    if kind == "join":
        if rest not in _RANK_SPELLINGS:
            raise NotationError(t("“join” needs a rank, as in “join K”."))
        return Move(kind, argument=_RANK_SPELLINGS[rest])
    if rest:
        raise NotationError(t("Nothing follows “{kind}”, but here is {rest}.", kind=kind, rest=quoted(rest)))
    return Move(kind)


def _read_groups(kind: MoveKind, text: str) -> tuple[Group, ...]:
    if kind == "take" and not text:
        return ()
    groups = tuple(map(_read_group, text.split("/")))
    must_have_cards = groups[1:] if kind == "take" else groups
    if not all(group.cards for group in must_have_cards):
        raise NotationError(t("A group of this “{kind}” has no cards.", kind=kind))
    return groups


def _read_group(text: str) -> Group:
    words = text.split()
    if words[-1:] == ["new"]:
        return Group(read_cards(" ".join(words[:-1])), new=True)
    if "on" not in words:
        return Group(read_cards(text))
    at = words.index("on")
    target = _TARGET.fullmatch(" ".join(words[at + 1 :]))
    name = target[1] if target else ""
    on = (
        WILD
        if name in ("wild", "wilds", "jk", "joker")
        else _RANK_SPELLINGS.get(name) or str(_SPELLINGS.get(name, ""))
    )
    if not target or not on:
        raise NotationError(t("“on” needs the meld to join, as in “2C on K”."))
    return Group(read_cards(" ".join(words[:at])), on, int(target[2]) if target[2] else None)
