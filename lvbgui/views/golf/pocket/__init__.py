"""Pocket-sized pages, for the card and the yardage book: laid out, previewed and printed."""
