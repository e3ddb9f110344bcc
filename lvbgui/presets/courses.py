"""The courses that come with the app: one file each in resources/courses/."""

from functools import lru_cache
from importlib.resources import files

import msgspec

from lvbgui.engine.golf.course import Course


@lru_cache(maxsize=1)
def shipped_courses() -> dict[str, Course]:
    """By file name, without its ending."""
    paths = sorted((files("lvbgui.resources") / "courses").iterdir(), key=lambda path: path.name)
    return {
        path.name.removesuffix(".toml"): msgspec.toml.decode(path.read_bytes(), type=Course)
        for path in paths
    }
