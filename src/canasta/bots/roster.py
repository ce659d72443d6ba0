"""The bots by name."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Final

from canasta.bots import aimless, easy, normal
from canasta.bots.advice import Advice
from canasta.bots.common import discardable, forced_way_out, is_legal, plain_duty
from canasta.engine.moves import discard
from canasta.engine.options import Rules
from canasta.engine.view import View
from canasta.rulebook.errors import did_you_mean

_Bot = Callable[[View, random.Random | None, bool], Advice]

_BOTS: Final[dict[str, _Bot]] = {
    "random": lambda view, chance, asks_partner: aimless.advise(view, chance or random.Random()),
    "easy": lambda view, chance, asks_partner: easy.advise(view),
    "normal": lambda view, chance, asks_partner: normal.advise(view, asks_partner=asks_partner),
}
BOT_NAMES: Final = tuple(_BOTS)


def check_bot_name(bot: str) -> None:
    if bot not in _BOTS:
        advice = did_you_mean(bot, BOT_NAMES) or f" The bots are {', '.join(BOT_NAMES)}."
        raise ValueError(f"There is no bot “{bot}”.{advice}")


def advise(
    view: View, bot: str = "normal", *, chance: random.Random | None = None, asks_partner: bool = False
) -> Advice:
    """One legal move for the seat whose view this is, which must be the seat to act. Raises ValueError.

    `asks_partner` says that the partner is a person, who expects to be asked before the bot goes out.
    """
    check_bot_name(bot)
    if view.to_act != view.seat:
        raise ValueError(f"Seat {view.seat} has no move to make now.")
    if bot != "random" and (duty := plain_duty(view)):
        return duty
    if view.rules.mode == "guided":
        return _BOTS[bot](view, chance, asks_partner)
    # A bot keeps to the twist by playing as if it were guided. At a turn's very end the two modes can differ.
    advice = _BOTS[bot](view._replace(rules=_guided(view.rules)), chance, asks_partner)
    if is_legal(view, advice.move):
        return advice
    spare = (card for card in discardable(view) if card not in advice.move.cards)
    last_resort = Advice(
        discard(next(spare, view.hand[0])), "You must keep a card, so wait for your next turn."
    )
    return plain_duty(view) or forced_way_out(view) or last_resort


@lru_cache(maxsize=256)
def _guided(rules: Rules) -> Rules:
    return replace(rules, mode="guided")
