"""From what people enter to what the engine scores, and what cannot be right about it."""

from collections.abc import Iterator, Sequence
from typing import Final

from canasta.engine.bonuses import bonuses_of
from canasta.engine.cards import NATURAL_RANKS, points
from canasta.engine.counted_sides import canastas_counted, least_opening
from canasta.engine.deal import deck_of
from canasta.engine.going_out.needs import needed_to_go_out
from canasta.engine.naming import canastas_word
from canasta.engine.options import Rules
from canasta.engine.scoring import Count
from canasta.engine.tally import listed_canastas
from canasta.rulebook.presets import rules_name
from canasta.server.pads.entries import CARD_VALUES, Entry
from canasta.server.pads.protocol import PadFault, PadItem
from canasta.text import Text, t, tn

_WAYS_OUT: Final = ("out", "concealed")


def items_of(rules: Rules) -> list[PadItem]:
    labels = {"out": t("Going out")} | {key: bonus.label for key, bonus in bonuses_of(rules).items()}
    labels |= {"red": t("Red threes laid out")} if rules.threes.bonus != "none" else {}
    labels |= {"black": t("Black threes laid out")} if rules.threes.bonus == "all" else {}
    items = [
        PadItem(key=key, label=label, is_tick=key in (*_WAYS_OUT, "cut")) for key, label in labels.items()
    ]
    return sorted(items, key=lambda item: item.is_tick)


def count_of(rules: Rules, entry: Entry) -> Count:
    counts = entry.counts | ({"out": 0} if entry.counts.get("concealed") else {})
    special = next((hand for hand in rules.special.hands if hand.name == entry.special), None)
    return Count(
        counts, entry.melded.worth, entry.held.worth, counts.get("red", 0), counts.get("black", 0), special
    )


def faults(
    rules: Rules, entries: Sequence[Entry], names: Sequence[str], totals: Sequence[int], round_number: int
) -> list[PadFault]:
    """`totals` are those before the round."""
    found = [PadFault(side=None, text=text) for text in _of_the_table(rules, entries)]
    for side, (entry, name, total) in enumerate(zip(entries, names, totals, strict=True), 1):
        minimum = least_opening(rules, total, round_number, entry.counts)
        found += [PadFault(side=side, text=text) for text in _of_a_side(rules, entry, name, minimum)]
    return found


def _went_out(entry: Entry) -> bool:
    return any(entry.counts.get(key) for key in _WAYS_OUT)


def _of_the_table(rules: Rules, entries: Sequence[Entry]) -> Iterator[Text]:
    def total(*keys: str) -> int:
        return sum(entry.counts.get(key, 0) for entry in entries for key in keys)

    deck, decks = deck_of(rules), rules.deal.decks
    if (red := total("red", "red-held")) > 2 * decks:
        yield tn(
            "That is {threes} red threes, but {count} deck has only {most}.",
            "That is {threes} red threes, but {count} decks have only {most}.",
            decks,
            threes=red,
            most=2 * decks,
        )
    if (black := total("black", "black-held")) > 2 * decks:
        yield tn(
            "That is {threes} black threes, but {count} deck has only {most}.",
            "That is {threes} black threes, but {count} decks have only {most}.",
            decks,
            threes=black,
            most=2 * decks,
        )
    if sum(_went_out(entry) or bool(entry.special) for entry in entries) > 1:
        yield t("Only one side can end a round.")
    if total("cut") > 1:
        yield t("Only one player cuts.")
    wilds = sum(card.is_wild for card in deck)
    if sum(canastas_counted(rules, entry.counts).fewest_wilds for entry in entries) > wilds:
        yield tn(
            "Those {canastas} need more wilds than the {wilds} that {count} deck has.",
            "Those {canastas} need more wilds than the {wilds} that {count} decks have.",
            decks,
            canastas=canastas_word(rules),
            wilds=wilds,
        )
    tapped = [cards for entry in entries for cards in (entry.melded, entry.held) if cards.total is None]
    for place, value in enumerate(CARD_VALUES):
        count = sum(cards.by_value[place] for cards in tapped)
        if count > (most := sum(card.points == value for card in deck)):
            yield tn(
                "That is {cards} cards worth {value}, but {count} deck has only {most}.",
                "That is {cards} cards worth {value}, but {count} decks have only {most}.",
                decks,
                cards=count,
                value=value,
                most=most,
            )
    if sum(entry.melded.worth + entry.held.worth for entry in entries) > points(deck):
        yield tn(
            "The cards add up to more than the {points:,} that {count} deck has.",
            "The cards add up to more than the {points:,} that {count} decks have.",
            decks,
            points=points(deck),
        )


def _of_a_side(rules: Rules, entry: Entry, side: str, minimum: int) -> Iterator[Text]:
    known = {item.key: item for item in items_of(rules)}
    if any(key not in known or (known[key].is_tick and count > 1) for key, count in entry.counts.items()):
        yield t("{side}: {rules} has no such bonus.", side=side, rules=rules_name(rules))
    if entry.special:
        if not count_of(rules, entry).special:
            yield t("{side}: {rules} has no such special hand.", side=side, rules=rules_name(rules))
        return
    melded, has, word = entry.melded.worth, canastas_counted(rules, entry.counts), canastas_word(rules)
    if melded % 5 or entry.held.worth % 5:
        yield t("{side}: card values always add up to a multiple of 5.", side=side)
    if melded < has.fewest_points:
        yield t(
            "{side}: melded cards include those in {canastas}, so they come to at least {least}.",
            side=side,
            canastas=word,
            least=has.fewest_points,
        )
    elif 0 < melded < minimum:
        yield t(
            "{side}: it melded {melded}, but needed {minimum} to open.",
            side=side,
            melded=melded,
            minimum=minimum,
        )
    is_one_a_rank = rules.melds.of_a_rank == "one" and rules.melds.sequences == "none"
    if is_one_a_rank and has.fewest_groups > len(NATURAL_RANKS) + 1:
        yield t("{side}: there are not enough ranks for that many {canastas}.", side=side, canastas=word)
    if _went_out(entry):
        needs = needed_to_go_out(rules)
        if not has.at_best.covers(needs):
            yield t("{side}: going out needs {canastas}.", side=side, canastas=listed_canastas(rules, needs))
        if rules.sides == rules.players and entry.held.worth:
            yield t("{side}: a player who goes out holds no cards.", side=side)
