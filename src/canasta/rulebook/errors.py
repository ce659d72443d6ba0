"""Saying what is wrong with a rule set."""

from collections.abc import Iterable
from difflib import get_close_matches

from canasta.text import Text, verbatim


class RulesError(ValueError):
    """A rule set that does not exist, or that cannot be played."""

    def __init__(self, message: Text | str, *, about: str = "") -> None:
        super().__init__(str(message))
        self.text = message if isinstance(message, Text) else verbatim(message)
        self.about = about  # the key at fault, as in "deal.decks"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word[:60].lower(), list(known), n=1)
    return f" Did you mean “{close[0]}”?" if close else ""
