"""Data that ships with the app: banner presets, courses and the icon."""
