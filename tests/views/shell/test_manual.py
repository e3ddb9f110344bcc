"""Help shows the pages of docs/."""

import re

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QPushButton, QWidget

from lvbgui.views.shell.manual import Manual
from lvbgui.views.shell.tabs import TABS


def title(manual):
    return manual.text.document().firstBlock().text()


def test_f1_shows_the_page_of_the_tab_on_show(start_on):
    user = start_on("knapsack")
    user.menu("Help", "How This Tab Works")
    manual = user.window.findChild(Manual)
    assert "Knapsack" in title(manual)
    manual.close()


def test_a_link_leads_to_its_heading_and_back(qtbot):
    qtbot.addWidget(parent := QWidget())
    (manual := Manual(parent, "guide/pity.md")).show()
    manual.resize(400, 300)
    first = title(manual)
    manual.text.anchorClicked.emit(QUrl("window.md#charts-and-export"))
    assert title(manual) == "The window"
    assert manual.text.verticalScrollBar().value() > 0
    next(b for b in manual.findChildren(QPushButton) if b.text() == "Back").click()
    assert (title(manual), manual.text.verticalScrollBar().value()) == (first, 0)


def test_every_link_that_can_be_reached_from_a_tab_leads_to_a_page_and_a_heading(qtbot):
    qtbot.addWidget(parent := QWidget())
    places, pages = [QUrl(f"/guide/{tab.key}.md") for tab in TABS], {}
    for place in places:  # which grows as it goes
        if (path := place.path()) not in pages:
            pages[path] = html = Manual(parent, path[1:]).text.toHtml()
            assert "<img" not in html
            links = map(QUrl, re.findall(r'href="([^"]*)"', html))
            places += [place.resolved(link) for link in links if link.isRelative()]
        assert not place.fragment() or f'name="{place.fragment()}"' in pages[path], place
    assert len(pages) > len(TABS)
