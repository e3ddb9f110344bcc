"""Pull histories from trackers. A format is one module, and a line in reading.py."""
