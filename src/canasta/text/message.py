"""A message and its arguments. Its English is also its key in a catalogue."""

from collections.abc import Iterable
from contextvars import ContextVar
from gettext import NullTranslations
from typing import Any, Final

ENGLISH: Final = NullTranslations()
reader: Final[ContextVar[NullTranslations]] = ContextVar("reader", default=ENGLISH)  # of what is being sent


class Text(str):  # TRANSITION: a str until every sentence is a Text
    """`str(text)` is its English. An argument that is a Text is translated too; any other stays as it is."""

    def __new__(cls, english: str, arguments: dict[str, Any], plural: str = "", context: str = "") -> "Text":
        chosen = plural if plural and arguments["count"] != 1 else english
        return super().__new__(cls, chosen.format_map({k: _told(v, ENGLISH) for k, v in arguments.items()}))

    def __init__(self, english: str, arguments: dict[str, Any], plural: str = "", context: str = "") -> None:
        self._english = english
        self._arguments = arguments
        self._plural = plural
        self._context = context

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, (self._english, self._arguments, self._plural, self._context)

    def told_in(self, language: NullTranslations) -> str:
        if self._plural:
            template = language.ngettext(self._english, self._plural, self._arguments["count"])
        elif self._context:
            template = language.pgettext(self._context, self._english)
        else:
            template = self._english and language.gettext(self._english)
        return template.format_map({name: _told(each, language) for name, each in self._arguments.items()})

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        """In a model that is sent, a Text is a string in the reader's language."""
        from pydantic_core import core_schema

        as_words = core_schema.plain_serializer_function_ser_schema(
            lambda text: text.told_in(reader.get()) if isinstance(text, Text) else text,
            return_schema=core_schema.str_schema(),
        )
        return core_schema.is_instance_schema(str, serialization=as_words)


class _Words(str):
    def __format__(self, form: str) -> str:
        """`{name:cap}` starts with a capital."""
        return self[:1].upper() + self[1:] if form == "cap" else super().__format__(form)


def _told(argument: object, language: NullTranslations) -> object:
    return _Words(argument.told_in(language)) if isinstance(argument, Text) else argument


def t(english: str, /, **arguments: object) -> Text:
    """A whole sentence or label, as in `t("You hold no {card}.", card=card_name(card))`."""
    return Text(english, arguments)


def tn(one: str, many: str, count: int, /, **arguments: object) -> Text:
    """One whose wording depends on a number, which it names as `{count}`."""
    return Text(one, {**arguments, "count": count}, many)


def tp(context: str, english: str, /, **arguments: object) -> Text:
    """One whose English has another meaning elsewhere, as "Draw" and "Book" do."""
    return Text(english, arguments, context=context)


def catalogued(english: str) -> Text:
    """Words from one of the package's data files, from which `extraction` takes them too."""
    return Text(english.replace("{", "{{").replace("}", "}}"), {})


def verbatim(words: str) -> Text:
    """A name, or anything else that a person has typed."""
    return Text("{words}", {"words": words})


BLANK: Final = Text("", {})


def joined(texts: Iterable[Text], separator: str = " ") -> Text:
    """Whole sentences or labels, one after another. Blank ones are left out."""
    parts = {f"part{number}": text for number, text in enumerate(texts) if text}
    return Text(separator.join(f"{{{name}}}" for name in parts), parts)


def listed(items: Iterable[Text | str]) -> Text:
    """As in "kings, queens and jacks". A plain string is somebody's name."""
    *others, last = _as_texts(items)
    return t("{others} and {last}", others=joined(others, ", "), last=last) if others else last


def either(items: Iterable[Text | str]) -> Text:
    """As in "kings, queens or jacks"."""
    *others, last = _as_texts(items)
    return t("{others} or {last}", others=joined(others, ", "), last=last) if others else last


def _as_texts(items: Iterable[Text | str]) -> list[Text]:
    return [item if isinstance(item, Text) else verbatim(item) for item in items]
