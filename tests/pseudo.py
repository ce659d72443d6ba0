"""A pseudo-language with every message translated, in which English that escapes the catalogue stands out."""

import re
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from canasta.text.extraction import template

CODE = "eo"
CHECKOUT = Path(__file__).parents[1]

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_LOOK_ALIKES = str.maketrans(_LATIN + _LATIN.upper(), "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")


def pseudo(english):
    return re.sub(
        r"\{[^}]*\}|([^{]+)", lambda found: found[0].translate(_LOOK_ALIKES if found[1] else {}), english
    )


@cache
def pseudo_catalogue():
    catalogue, written = Catalog(CODE, fuzzy=False), BytesIO()
    for message in template(CHECKOUT):
        if message.id:
            words = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
            catalogue.add(message.id, words, message.locations, context=message.context)
    write_po(written, catalogue)
    return written.getvalue()


def english_in(words, allowed=()):
    """The words that are in plain letters. Cards, and `allowed` names, belong to no language."""
    for name in sorted(allowed, key=len, reverse=True):
        words = words.replace(name, "")
    return re.findall(r"[A-Za-z]*[a-z][A-Za-z]+|[A-Za-z]+[a-z]", words)
