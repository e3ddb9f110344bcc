import numpy as np
import pytest

from lvbgui.importers.files import ReadError
from lvbgui.importers.maps.geometry import area_of
from lvbgui.importers.maps.holes import Gap
from lvbgui.importers.maps.reading import read_map


def green_area(hole):
    """Of the outline that is kept. A ring after the first is a hole in it."""
    (green,) = [outline for outline in hole.sketch.map.outlines if outline.kind == "green"]
    whole, *holes = (area_of(np.array(ring) @ [1, 1j]) for ring in green.rings)
    return whole - sum(holes)


@pytest.mark.cases("maps/maps.json")
def test_maps(case, pytestconfig):
    path = pytestconfig.getoption("--reference-dir") / "maps" / case["file"]
    expected = case["expected"]
    if expected.get("error"):
        with pytest.raises(ReadError):
            read_map(path)
        return
    holes = {hole for course in read_map(path).courses for hole in course.holes}
    assert len(holes) == expected["holes"]
    assert sorted(hole.length for hole in holes) == pytest.approx(expected["lengths"], abs=1)
    assert sorted(hole.par for hole in holes if hole.par) == expected["pars"]
    on_greens = [h for h in holes if h.sketch and not h.gaps & {Gap.GREEN, Gap.LINE_OFF_GREEN}]
    assert sorted(map(green_area, on_greens)) == pytest.approx(expected["green_areas"], rel=0.01)
