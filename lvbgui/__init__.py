"""Exact odds and the best next move, for gacha banners and golf."""

__version__ = "1.2.0"
