"""What has happened lately: each seat's last turn, and what a reader may have missed."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from canasta.engine.cards import Card
from canasta.engine.naming import plural
from canasta.engine.options import Rules
from canasta.engine.shapes import SMALLEST_MELD
from canasta.engine.state import Deed, State
from canasta.text import BLANK, Text, t, tn

_STARTS: Final = ("draw", "take")
_ENDS: Final = ("discard", "keep")
_WATCHERS_DEEDS: Final = 40


def last_turn(history: Sequence[Deed], seat: int) -> tuple[Deed, ...]:
    """The seat's deeds since it last drew or took the pile."""
    start = _latest(history, _STARTS, seat)
    return tuple(deed for deed in history[start:] if deed.seat == seat) if start >= 0 else ()


@lru_cache(maxsize=4096)
def turn_in_brief(rules: Rules, turn: tuple[Deed, ...]) -> Text:
    """What mattered most in it, besides the discard."""
    kinds, melded = {deed.kind for deed in turn}, [deed for deed in turn if deed.kind == "meld"]
    if "out" in kinds:
        return t("Went out")
    if "special" in kinds:
        return t("Laid a special hand")
    if "take" in kinds:
        return t("Took the pile")
    if made := sum(deed.kind == "canasta" for deed in turn):
        if rules.deal.foot:
            return tn("Made a book", "Made {count} books", made)
        return tn("Made a canasta", "Made {count} canastas", made)
    if len({deed.rank for deed in melded}) > 1:
        return tn("Melded {count} card", "Melded {count} cards", sum(deed.size for deed in melded))
    if melded and melded[0].size < SMALLEST_MELD:
        return t("Added to {ranks}", ranks=plural(melded[0].rank))
    if melded:
        return t("Melded {ranks}", ranks=plural(melded[0].rank))
    return tn("Drew a card", "Drew {count} cards", turn[0].size) if turn else BLANK


def first_recent_deed(state: State, seat: int | None) -> int:
    """Where the seat's last finished turn began. A watcher gets a whole circuit at least."""
    history = state.history
    if seat is None:
        starts = [start for each in state.rules.seats if (start := _latest(history, _STARTS, each)) >= 0]
        return max(0, min([len(history) - _WATCHERS_DEEDS, *starts]))
    start = max(0, _latest(history, _ENDS, seat))
    while start and (history[start - 1].seat == seat or history[start - 1].kind in ("yes", "no")):
        start -= 1
    return start


def newly_melded(state: State, seat: int | None) -> dict[tuple[int, int], Counter[Card]]:
    """By side and place, since the seat's last turn ended. For a watcher, since the latest turn began."""
    history = state.history
    since = _latest(history, _ENDS, seat) if seat else _latest(history, _STARTS)
    added: dict[tuple[int, int], Counter[Card]] = {}
    for deed in history[max(0, since) :]:
        if deed.kind == "meld":
            earlier = state.side_of(deed.seat).melds[: deed.place + 1]  # joining two melds moves the rest up
            place = max(place for place, meld in enumerate(earlier) if meld.rank == deed.rank)
            added.setdefault((state.rules.side_of(deed.seat), place), Counter()).update(deed.cards)
    return added


def _latest(history: Sequence[Deed], kinds: tuple[str, ...], seat: int | None = None) -> int:
    """The deed's number, or -1."""
    for number in range(len(history) - 1, -1, -1):
        if history[number].kind in kinds and seat in (None, history[number].seat):
            return number
    return -1
