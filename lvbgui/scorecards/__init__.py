"""Score files and pasted tables."""
