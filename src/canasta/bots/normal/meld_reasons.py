"""The reasons for a meld whose words depend on the position."""

from canasta.bots.normal.situation import Situation
from canasta.engine.cards import Rank
from canasta.engine.naming import canasta_word, plural
from canasta.engine.options import Rules
from canasta.text import Text, t


def finishing(rules: Rules, rank: Rank, wilds: int) -> Text:
    names = {"canasta": canasta_word(rules), "ranks": plural(rank)}
    if wilds > 1:
        return t("Use your wilds to finish the {canasta} of {ranks}.", **names)
    if wilds:
        return t("Use a wild to finish the {canasta} of {ranks}.", **names)
    return t("Finish the {canasta} of {ranks}.", **names)


def building(rank: Rank, *, keeps_pair: bool) -> Text:
    if keeps_pair:
        return t("Build up your side's {ranks}, and keep a pair for the pile.", ranks=plural(rank))
    return t("Build up your side's {ranks}.", ranks=plural(rank))


def starting(now: Situation, rank: Rank, *, keeps_pair: bool) -> Text:
    ranks = plural(rank)
    if now.is_threatened:
        return t("An opponent may soon go out, so meld your {ranks} while you can.", ranks=ranks)
    if now.is_ending:
        return t("The stock is nearly gone, so meld your {ranks} while you can.", ranks=ranks)
    if keeps_pair:
        return t(
            "Start a meld of {ranks} for your side to build on, and keep a pair for the pile.", ranks=ranks
        )
    return t("Start a meld of {ranks} for your side to build on.", ranks=ranks)


def last_pair(now: Situation, ranks: Text) -> Text:
    if now.is_threatened:
        return t("An opponent may soon go out: meld your two {ranks} with a wild.", ranks=ranks)
    return t("The stock is nearly gone: meld your two {ranks} with a wild.", ranks=ranks)
