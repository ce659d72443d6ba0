"""Every reason reaches a reader in that reader's language."""

import json
from gettext import GNUTranslations
from io import BytesIO
from random import Random

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from canasta.bots.expert import explaining, why_not_offered
from canasta.bots.roster import advise
from canasta.engine.play import play
from canasta.engine.view import view_of
from canasta.records.game import GameLog
from canasta.rulebook.loading import load_rules
from canasta.text import Text
from tests.pseudo import english_in, pseudo_catalogue


@pytest.fixture(scope="module")
def language():
    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(pseudo_catalogue())))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def reasons_in_a_round(rules, chance):
    state = GameLog(rules).next_deal(chance)
    while state.to_act:
        view = view_of(state, state.to_act)
        easy, normal, random = (
            advise(view, bot, chance=chance, asks_partner=True) for bot in ("easy", "normal", "random")
        )
        yield from (easy.reason, normal.reason, random.reason, explaining.why_go_out(view))
        if normal.move.kind in ("draw", "take", "meld", "discard"):
            yield explaining.why(view, normal.move, instead_of=random.move)
        if normal.move.kind == "meld":
            yield explaining.why_hold_back(view, normal.move)
        state = play(state, state.to_act, normal.move)


@pytest.mark.parametrize("game", ["classic", "hand-and-foot", "modern-american", "bolivia", "nt", "4on"])
def test_no_reason_escapes_the_catalogue(game, language):
    for reason in reasons_in_a_round(load_rules(game), Random(game)):
        assert isinstance(reason, Text)
        assert reason
        assert Text.from_json(json.loads(json.dumps(reason.to_json()))) == reason
        assert not english_in(reason.told_in(language))


@pytest.mark.parametrize(("game", "players"), [("samba", 4), ("traditional", 3)])
def test_nor_does_the_reason_that_expert_is_not_offered(game, players, language):
    assert not english_in(why_not_offered(load_rules(game, players)).told_in(language))
