"""A game as one seat, or a watcher, is shown it: the public scene, and that seat's own part."""

from functools import lru_cache

from canasta.engine.cards import Card
from canasta.engine.deal import cutter, deck_of, exact_cut
from canasta.engine.finishing import card_discard_fault
from canasta.engine.melds import growth_fault
from canasta.engine.options import Rules
from canasta.engine.state import Deed
from canasta.engine.view import View, view_of
from canasta.server.games import protocol as shown
from canasta.server.games.views.narration import prompt_to_act, prompt_to_wait, tell_deed
from canasta.server.games.views.notes import notes_for
from canasta.server.games.views.offers import offers_for
from canasta.server.games.views.scene import Scene, codes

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
    aim = (
        f"Slide to cut the deck. Exactly {exact_cut(rules)} of "
        f"its {len(bare.stock)} cards score {rules.deal.cut_bonus}."
    )
    prompt = aim if seat == cutting else f"{scene.names[cutting]} is cutting the deck."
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
        prompt = prompt_to_wait(state, {**scene.names, seat or 0: "You"})
    return shown.GameView(
        **scene.public,
        seat=seat,
        prompt=prompt,
        notes=list(notes_for(view, is_seated=bool(seat))),
        hand=_hand(view) if seat else [],
        offers=offers,
        events=_events(scene, seat),
    )


def _hand(view: View) -> list[shown.HandCard]:
    gained, moment = list(view.turn.gained), view.moment()
    is_choosing = view.to_act == view.seat and view.turn.phase == "play" and len(view.hand) > 1
    melded, hand = {meld.rank for meld in view.melds}, []
    for card in view.hand:
        is_near = not card.is_wild and (card.kind in melded or card.suit in melded)
        fits = is_near and any(
            not growth_fault(moment, meld, (card,))
            for meld in view.melds
            if meld.rank in (card.kind, card.suit)
        )
        fault = card_discard_fault(view, card) if is_choosing else None
        hand.append(
            _hand_card(card, card in gained, fits, card.rank in moment.dead, fault.message if fault else None)
        )
        if card in gained:
            gained.remove(card)
    return hand


@lru_cache(maxsize=4096)
def _hand_card(card: Card, new: bool, fits: bool, dead: bool, why_no_discard: str | None) -> shown.HandCard:
    return shown.HandCard(
        card=str(card),
        points=card.points,
        wild=card.is_wild,
        new=new,
        fits=fits,
        dead=dead,
        why_no_discard=why_no_discard,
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
        events.append(_deed(rules, number, deed, "You" if deed.seat == seat else scene.names[deed.seat]))
    return events[::-1]


@lru_cache(maxsize=20_000)
def _deed(rules: Rules, number: int, deed: Deed, name: str) -> shown.EventView:
    return shown.EventView(
        number=number,
        kind=deed.kind,
        seat=deed.seat,
        cards=codes(deed.cards[-1:] if deed.kind == "take" else deed.cards),
        size=deed.size,
        place=deed.place,
        text=tell_deed(rules, deed, name),
    )
