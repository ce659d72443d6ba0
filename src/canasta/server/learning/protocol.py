"""The courses, and the reference."""

from canasta.server.wire import Sent


class CourseView(Sent):
    id: str
    title: str
    summary: str
    lessons: list[str]


class Learning(Sent):
    courses: list[CourseView]
    reference: dict[str, str]
