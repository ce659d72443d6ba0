"""The table's rules and settings, and the chat that they govern."""

from typing import Final

from canasta.server.refusal import Refusal
from canasta.server.setup.protocol import RuleChoice, Settings
from canasta.server.tables import seating
from canasta.server.tables.document import Member
from canasta.server.tables.table import Table

PHRASES: Final = ("Hello!", "Well played!", "Thanks, partner!", "Oh no!", "One moment, please.", "Good game!")

_SWITCHES: Final = {
    "hints": "hints",
    "undo": "undo",
    "look_through_pile": "looking through the pile",
    "practice": "practice with bots",
    "free_chat": "typed chat during play",
}


def set_rules(table: Table, host: Member, rules: RuleChoice) -> None:
    table.require_host(host)
    table.require_lobby()
    document, before = table.document, table.rules
    document.rules = rules
    if table.rules != before:
        seating.lay_out_places(table)
        document.rules_unseen_by = [member.id for member in document.members if member is not host]
        table.say(f"{host.name} has changed the rules to {table.rules.name}.")


def mark_rules_seen(table: Table, member: Member) -> None:
    if member.id in table.document.rules_unseen_by:
        table.document.rules_unseen_by.remove(member.id)


def set_settings(table: Table, host: Member, settings: Settings) -> None:
    table.require_host(host)
    document, before = table.document, table.document.settings
    document.settings = settings
    for name, words in _SWITCHES.items():
        if getattr(settings, name) != getattr(before, name):
            table.say(f"{host.name} has turned {words} {'on' if getattr(settings, name) else 'off'}.")
    if settings.clock != before.clock:
        document.clock = None
        clock = (
            f"set the turn clock to {settings.clock} seconds" if settings.clock else "turned the clock off"
        )
        table.say(f"{host.name} has {clock}.")


def pause(table: Table, host: Member, paused: bool) -> None:
    table.require_host(host)
    if paused != table.document.paused:
        table.document.paused = paused
        table.say(f"{host.name} has {'paused' if paused else 'resumed'} the game.")


def chat(table: Table, member: Member, text: str) -> None:
    is_in_play = table.match is not None and table.match.state.to_act is not None
    if is_in_play and not table.document.settings.free_chat and text not in PHRASES:
        raise Refusal("chat-off", "During a round this table allows only the ready-made phrases.")
    table.say(text, member.name)
