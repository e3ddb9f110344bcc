"""The golf tabs, and the bar that they share."""
