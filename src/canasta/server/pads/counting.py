"""From what people enter to what the engine scores, and what cannot be right about it."""

from collections.abc import Iterator, Sequence
from typing import Final

from canasta.engine.bonuses import bonuses_of
from canasta.engine.cards import NATURAL_RANKS, counted, points
from canasta.engine.deal import deck_of
from canasta.engine.going_out.needs import needed_to_go_out
from canasta.engine.options import Rules
from canasta.engine.scoring import Count
from canasta.engine.shapes import CANASTA_SIZE
from canasta.engine.tally import Tally, canasta_word, tell_needs
from canasta.server.pads.protocol import CardCount, PadItem, SideEntry

CARD_VALUES: Final = (50, 20, 10, 5)

_WAYS_OUT: Final = ("out", "concealed")
_WILD_CANASTAS: Final = ("wild", "jokers", "twos")


def items_of(rules: Rules) -> list[PadItem]:
    labels = {"out": "Going out"} | {key: bonus.label for key, bonus in bonuses_of(rules).items()}
    labels |= {"red": "Red threes laid out"} if rules.threes.bonus != "none" else {}
    labels |= {"black": "Black threes laid out"} if rules.threes.bonus == "all" else {}
    items = [
        PadItem(key=key, label=label, is_tick=key in (*_WAYS_OUT, "cut")) for key, label in labels.items()
    ]
    return sorted(items, key=lambda item: item.is_tick)


def worth(cards: CardCount) -> int:
    return sum(map(int.__mul__, cards.by_value, CARD_VALUES)) if cards.total is None else cards.total


def count_of(rules: Rules, entry: SideEntry) -> Count:
    counts = entry.counts | ({"out": 0} if entry.counts.get("concealed") else {})
    special = next((hand for hand in rules.special.hands if hand.name == entry.special), None)
    return Count(
        counts, worth(entry.melded), worth(entry.held), counts.get("red", 0), counts.get("black", 0), special
    )


def problems(
    rules: Rules, entries: Sequence[SideEntry], names: Sequence[str], minimums: Sequence[int]
) -> list[str]:
    found = list(_of_the_table(rules, entries))
    for entry, name, minimum in zip(entries, names, minimums, strict=True):
        found += [f"{name}: {problem}" for problem in _of_a_side(rules, entry, minimum)]
    return found


def _went_out(entry: SideEntry) -> bool:
    return any(entry.counts.get(key) for key in _WAYS_OUT)


def _of_the_table(rules: Rules, entries: Sequence[SideEntry]) -> Iterator[str]:
    def total(*keys: str) -> int:
        return sum(entry.counts.get(key, 0) for entry in entries for key in keys)

    deck, decks = (
        deck_of(rules),
        f"{counted(rules.deal.decks, 'deck')} {'has' if rules.deal.decks == 1 else 'have'}",
    )
    for colour in ("red", "black"):
        if (count := total(colour, f"{colour}-held")) > 2 * rules.deal.decks:
            yield f"That is {count} {colour} threes, but {decks} only {2 * rules.deal.decks}."
    if sum(_went_out(entry) or bool(entry.special) for entry in entries) > 1:
        yield "Only one side can end a round."
    if total("cut") > 1:
        yield "Only one player cuts."
    wilds = sum(card.is_wild for card in deck)
    if total(*_WILD_CANASTAS) * CANASTA_SIZE + total("mixed") > wilds:
        yield f"Those {canasta_word(rules)}s need more wilds than the {wilds} that {decks}."
    tapped = [cards for entry in entries for cards in (entry.melded, entry.held) if cards.total is None]
    for place, value in enumerate(CARD_VALUES):
        count, most = (
            sum(cards.by_value[place] for cards in tapped),
            sum(card.points == value for card in deck),
        )
        if count > most:
            yield f"That is {count} cards worth {value}, but {decks} only {most}."
    if sum(worth(entry.melded) + worth(entry.held) for entry in entries) > points(deck):
        yield f"The cards add up to more than the {points(deck):,} that {decks}."


def _of_a_side(rules: Rules, entry: SideEntry, minimum: int) -> Iterator[str]:
    known = {item.key: item for item in items_of(rules)}
    if any(key not in known or (known[key].is_tick and count > 1) for key, count in entry.counts.items()):
        yield f"{rules.name} has no such bonus."
    if entry.special:
        if not count_of(rules, entry).special:
            yield f"{rules.name} has no such special hand."
        return
    melded, has, word = worth(entry.melded), _canastas(entry), canasta_word(rules)
    if melded % 5 or worth(entry.held) % 5:
        yield "card values always add up to a multiple of 5."
    least = CANASTA_SIZE * (5 * has.canastas + 15 * has.wild) + 15 * has.mixed
    may_skip_minimum = (entry.counts.get("concealed") and rules.opening.waived_going_out) or (
        rules.opening.splash and has.natural + has.wild
    )
    if melded < least:
        yield f"melded cards include those in {word}s, so they come to at least {least}."
    elif 0 < melded < minimum and not may_skip_minimum:
        yield f"it melded {melded}, but needed {minimum} to open."
    if (
        rules.melds.of_a_rank == "one"
        and rules.melds.sequences == "none"
        and has.natural + has.mixed > len(NATURAL_RANKS) + 1
    ):
        yield f"there are not enough ranks for that many {word}s."
    if _went_out(entry):
        needs = needed_to_go_out(rules)
        if not has.covers(needs):
            yield f"going out needs {tell_needs(rules, needs)}."
        if rules.sides == rules.players and worth(entry.held):
            yield "a player who goes out holds no cards."


def _canastas(entry: SideEntry) -> Tally:
    kinds = (("natural", "prize"), ("mixed",), _WILD_CANASTAS, ("sequence",))
    counts = [sum(entry.counts.get(key, 0) for key in keys) for keys in kinds]
    return Tally(sum(counts), *counts)
