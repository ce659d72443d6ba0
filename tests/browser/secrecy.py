"""Checking what a browser was sent against the stored game."""

import json
import re
from collections import Counter

from sqlalchemy import select

from canasta.engine.naming import card_name
from canasta.server.games.entries import ENTRY
from canasta.server.games.match import Match
from canasta.server.storage.schema import entries
from tests.support import record

CARD = re.compile(r"\b(?:JK|(?:10|[2-9JQKA])[CDHS♣♦♥♠])(?!\w)")
# Ends within a turn or two each, with melds, threes and a pile to tell apart from the hidden cards.
LAST_CARDS = record(
    hand1="JK 5C 7D 7S QC QD KS",
    hand2="4H 5H 6H 8H JH",
    hand3="4D 6D 7H 9D 10D",
    hand4="4C 5S 6C 7C 8C",
    melds1="10C 10S 10S 2D / AD AD AC",
    melds2="JS JS JC / 8S 8S 8D",
    pile="4S 9S 2C 9C QH",
    stock="AH 3H 9H 6S KD",
)


def check_no_hidden_card_was_sent(server, link, messages):
    stored = server.table(link).match
    with server.store.engine.connect() as connection:
        query = select(entries.c.entry).where(entries.c.game_id == stored.id).order_by(entries.c.number)
        log = list(map(ENTRY.validate_json, connection.scalars(query)))
    visible, checked = set(), 0
    for message in messages:
        if game := message.get("game"):
            state = Match.load(stored.id, stored.log.rules, 0, log[: game["entry"]]).state
            own = state.hands[game["seat"] - 1] if game["seat"] else ()
            assert Counter(held["card"] for held in game["hand"]) == Counter(map(str, own))
            public = [*state.pile[-1:], *(card for card in state.pile if card.is_wild or card.is_red_three)]
            public += [card for event in state.history if event.kind != "take" for card in event.cards]
            public += [card for side in state.sides for meld in side.melds for card in meld.cards]
            public += [card for side in state.sides for card in side.threes]
            face_up = [] if state.to_act else [card for hand in state.hands for card in hand]
            visible = {
                name for card in (*own, *public, *face_up) for name in (str(card), str(card_name(card)))
            }
            checked += 1
        assert set(CARD.findall(json.dumps(message, ensure_ascii=False).replace("-", "_"))) <= visible, (
            message
        )
    assert checked > 3
