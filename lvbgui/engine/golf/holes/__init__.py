"""The Holes tab: one hole or the whole course, with the chances that a round has on them."""
