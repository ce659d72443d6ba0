"""The courses, and the reference."""

from canasta.server.wire import Sent
from canasta.text import Text


class CourseView(Sent):
    id: str
    title: Text
    summary: Text
    lessons: list[Text]


class Learning(Sent):
    courses: list[CourseView]
    reference: dict[Text, Text]  # answers by their questions
