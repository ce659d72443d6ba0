"""The list of courses, and the one-page reference."""

from fastapi import APIRouter

from canasta.lessons import courses, reference
from canasta.server.learning.protocol import CourseView, Learning
from canasta.text import catalogued

router = APIRouter(prefix="/api")


@router.get("/learn")
async def learning() -> Learning:
    return Learning(
        courses=[
            CourseView(
                id=name,
                title=catalogued(course.title),
                summary=catalogued(course.summary),
                lessons=[catalogued(each.title) for each in course.lessons],
            )
            for name, course in courses().items()
        ],
        reference={catalogued(question): catalogued(answer) for question, answer in reference().items()},
    )
