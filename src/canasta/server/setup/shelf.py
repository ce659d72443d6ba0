"""The house rules that a device has saved."""

from canasta.server.setup.protocol import RuleChoice
from canasta.server.storage.papers import BasePaper


class RuleShelf(BasePaper):
    KIND = "SavedRules"

    saved: list[RuleChoice] = []
