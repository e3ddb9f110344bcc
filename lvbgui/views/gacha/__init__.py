"""The gacha tabs, and the bar that they share."""
