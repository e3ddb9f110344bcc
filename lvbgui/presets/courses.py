"""The courses that come with the app: one file each in resources/courses/."""

from functools import lru_cache
from importlib.resources import files

import msgspec

from lvbgui.engine.golf.model.course import Course

EXAMPLE_COURSE = "club"


@lru_cache(maxsize=1)
def shipped_courses() -> dict[str, Course]:
    """List them by id."""
    paths = sorted((files("lvbgui.resources") / "courses").iterdir(), key=lambda path: path.name)
    courses = (msgspec.toml.decode(path.read_bytes(), type=Course) for path in paths)
    return {course.id: course for course in courses}
