"""The right-hand side of a tab, on screen and as exported pictures."""
