"""What the home screen lists."""

from canasta.server.setup.protocol import RuleChoice, RuleSetView
from canasta.server.tables.protocol.table import KindName
from canasta.server.wire import Sent
from canasta.text import Text


class TableSummary(Sent):
    link: str
    kind: KindName
    solo: bool
    rules: Text
    people: list[str]
    standing: Text
    updated: float


class Bookmark(Sent):
    path: str
    title: Text
    detail: Text
    made: float


class Home(Sent):
    bookmarks: list[Bookmark]
    rule_sets: list[RuleSetView]
    saved_rules: list[RuleChoice]
    tables: list[TableSummary]
    has_more: bool  # tables or bookmarks, beyond the `most` that were asked for
