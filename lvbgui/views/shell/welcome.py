"""The line of a first start, which asks which half of the window the user came for."""

from lvbgui.library.entries import Library
from lvbgui.views.forms.controls import Link, Offer
from lvbgui.views.forms.offer import OfferStrip
from lvbgui.views.shell.tabs import GACHA, GOLF, GROUPS
from lvbgui.views.shell.window import Window

_HALVES = {"Gacha games": GACHA, "Golf": GOLF, "Both": None}
_TIP = "View can show or hide any of the tabs later."


class WelcomeLine(OfferStrip):
    """One click leaves only that half's tabs, starts its set-up, and takes the line away."""

    def __init__(self, window: Window) -> None:
        super().__init__(self._answered)
        self._window = window
        self.show_offer(Offer("What do you play?", [Link(text, tip=_TIP) for text in _HALVES]))

    def _answered(self, link: Link, _value: object) -> None:
        window = self._window
        self.hide()
        if half := _HALVES[link.text]:
            window.show_tab(half.tabs[0].key)
            for group in GROUPS:
                window.tab_bar.show_group(group, group is half)
            if window.workspace.document.library == Library():  # or the user has begun already
                window.controller.panels[0].open_first()
