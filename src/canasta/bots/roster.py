"""The bots by name."""

import random
import re
from dataclasses import replace
from functools import lru_cache
from typing import Final

from canasta.bots import easy, expert, normal, random_moves
from canasta.bots.advice import Advice
from canasta.bots.common import discardable, forced_way_out, is_legal, plain_duty
from canasta.engine.moves import discard
from canasta.engine.options import Rules
from canasta.engine.view import View
from canasta.rulebook.errors import did_you_mean
from canasta.text import t

BOT_NAMES: Final = ("random", "easy", "normal", "expert")
MOST_PLAYOUTS: Final = 10_000_000


def check_bot_name(bot: str, rules: Rules | None = None) -> None:
    """A name, or `expert:N` for a budget of playouts. With `rules`, the bot must be able to play them."""
    name, has_budget, budget = bot.partition(":")
    if name not in BOT_NAMES:
        advice = did_you_mean(name, BOT_NAMES) or f" The bots are {', '.join(BOT_NAMES)}."
        raise ValueError(f"There is no bot “{bot}”.{advice}")
    if has_budget and not (
        name == "expert" and re.fullmatch("[0-9]{1,8}", budget) and 0 < int(budget) <= MOST_PLAYOUTS
    ):
        raise ValueError(
            f"Only expert takes a number of playouts, from 1 to {MOST_PLAYOUTS:,}, as in expert:2000."
        )
    if name == "expert" and rules and (reason := expert.why_unable(rules)):
        raise ValueError(str(reason))


def advise(
    view: View,
    bot: str = "normal",
    *,
    chance: random.Random | None = None,
    asks_partner: bool = False,
    seconds: float | None = None,
) -> Advice:
    """One legal move for the seat whose view this is, which must be the seat to act. Raises ValueError.

    `asks_partner` says that the partner is a person, who expects to be asked before the bot goes out.
    `seconds` is the time that `expert` may take, in place of a number of playouts.
    """
    check_bot_name(bot, view.rules)
    if view.to_act != view.seat:
        raise ValueError(f"Seat {view.seat} has no move to make now.")
    if bot != "random" and (duty := plain_duty(view)):
        return duty
    advice = _think(as_guided(view), bot, chance, asks_partner, seconds)
    if view.rules.mode == "guided" or is_legal(view, advice.move):
        return advice
    # At a turn's very end the two modes can differ.
    spare = (card for card in discardable(view) if card not in advice.move.cards)
    last_resort = Advice(
        discard(next(spare, view.hand[0])), t("You must keep a card, so wait for your next turn.")
    )
    return plain_duty(view) or forced_way_out(view) or last_resort


def _think(
    view: View, bot: str, chance: random.Random | None, asks_partner: bool, seconds: float | None
) -> Advice:
    if bot == "normal":
        return normal.advise(view, asks_partner=asks_partner)
    if bot == "easy":
        return easy.advise(view)
    if bot == "random":
        return random_moves.advise(view, chance or random.Random())
    budget = expert.Budget(int(bot.partition(":")[2] or expert.USUAL_PLAYOUTS), seconds)
    return expert.advise(view, budget, chance or random.Random(), asks_partner=asks_partner)


def as_guided(view: View) -> View:
    """A bot keeps to a strict twist by playing as if it were guided."""
    return view if view.rules.mode == "guided" else view._replace(rules=_guided(view.rules))


@lru_cache(maxsize=256)
def _guided(rules: Rules) -> Rules:
    return replace(rules, mode="guided")
