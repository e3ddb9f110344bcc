"""The best way to play each hole."""
