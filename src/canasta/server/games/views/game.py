"""A game as one seat, or a watcher, is shown it: the public scene, and that seat's own part."""

from functools import lru_cache

from canasta.engine.deal import cutter, deck_of, exact_cut
from canasta.engine.options import Rules
from canasta.engine.state import Deed
from canasta.engine.view import view_of
from canasta.server.games import protocol as shown
from canasta.server.games.views.hand import hand_of
from canasta.server.games.views.narration import tell_deed, tell_own_deed
from canasta.server.games.views.notes import notes_for
from canasta.server.games.views.offers import offers_for
from canasta.server.games.views.prompts import prompt_to_act, prompt_to_wait
from canasta.server.games.views.scene import Scene, codes
from canasta.text import t

_MOST_EVENTS = 40


def before_the_cut(scene: Scene, seat: int | None) -> shown.GameView:
    """The table while the deck is still whole: no card of the deal shows."""
    state, rules, cutting = scene.state, scene.state.rules, cutter(scene.state) or 0
    bare = state._replace(
        sides=tuple(side._replace(threes=()) for side in state.sides),
        hands=((),) * rules.players,
        feet=((),) * rules.players,
        pile=(),
        stock=deck_of(rules),
    )
    view = game_view(Scene(scene.game_id, scene.entry, bare, scene.rounds, scene.names, scene.settings), None)
    prompt = t("{name} is cutting the deck.", name=scene.names[cutting])
    if seat == cutting:
        prompt = t(
            "Slide to cut the deck. Exactly {exact} of its {size} cards score {points}.",
            exact=exact_cut(rules),
            size=len(bare.stock),
            points=rules.deal.cut_bonus,
        )
    return view.model_copy(
        update={
            "seat": seat,
            "to_act": cutting,
            "prompt": prompt,
            "offers": shown.Offers(cut=seat == cutting),
        }
    )


def game_view(scene: Scene, seat: int | None) -> shown.GameView:
    state, settings = scene.state, scene.settings
    view, is_guided = view_of(state, seat or 1), state.rules.mode == "guided"
    offers = shown.Offers()
    if seat:
        undo = scene.undoer == seat and settings.undo and is_guided
        offers = offers_for(view, undo=undo, hint=settings.hints and is_guided)
    if seat and state.to_act == seat:
        prompt = prompt_to_act(view, offers, scene.names)
    else:
        prompt = prompt_to_wait(state, scene.names, seat)
    return shown.GameView(
        **scene.public,
        seat=seat,
        prompt=prompt,
        notes=list(notes_for(view, is_seated=bool(seat))),
        hand=hand_of(view) if seat else [],
        offers=offers,
        events=_events(scene, seat),
    )


def _events(scene: Scene, seat: int | None) -> list[shown.EventView]:
    rules, history = scene.state.rules, scene.state.history
    events = []
    has_passed_own_discard = False
    for number in range(len(history) - 1, max(-1, len(history) - 1 - _MOST_EVENTS), -1):
        deed = history[number]
        if has_passed_own_discard and deed.seat != seat:
            break
        has_passed_own_discard |= deed.kind == "discard" and deed.seat == seat
        events.append(_deed(rules, number, deed, None if deed.seat == seat else scene.names[deed.seat]))
    return events[::-1]


@lru_cache(maxsize=20_000)
def _deed(rules: Rules, number: int, deed: Deed, name: str | None) -> shown.EventView:
    """The reader's own deeds have no name."""
    return shown.EventView(
        number=number,
        kind=deed.kind,
        seat=deed.seat,
        cards=codes(deed.cards[-1:] if deed.kind == "take" else deed.cards),
        size=deed.size,
        place=deed.place,
        text=tell_own_deed(rules, deed) if name is None else tell_deed(rules, deed, name),
    )
