"""The list of courses, and the one-page reference."""

from fastapi import APIRouter

from canasta.lessons import courses, reference
from canasta.server.learning.protocol import CourseView, Learning

router = APIRouter(prefix="/api")


@router.get("/learn")
async def learning() -> Learning:
    return Learning(
        courses=[
            CourseView(
                id=name,
                title=course.title,
                summary=course.summary,
                lessons=[each.title for each in course.lessons],
            )
            for name, course in courses().items()
        ],
        reference=reference(),
    )
