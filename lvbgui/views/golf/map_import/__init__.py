"""The dialogs that bring a course's holes in from a map, and confirm their sides."""
