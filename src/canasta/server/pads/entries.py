"""What was entered for a side in a round, as it is stored. A new field needs a default."""

from typing import Final

from pydantic import BaseModel

CARD_VALUES: Final = (50, 20, 10, 5)


class CountedCards(BaseModel):
    by_value: list[int] = [0, 0, 0, 0]
    total: int | None = None  # if it was typed instead

    @property
    def worth(self) -> int:
        return sum(map(int.__mul__, self.by_value, CARD_VALUES)) if self.total is None else self.total


class Entry(BaseModel):
    counts: dict[str, int] = {}  # by the key of an item
    melded: CountedCards = CountedCards()
    held: CountedCards = CountedCards()
    special: str = ""
