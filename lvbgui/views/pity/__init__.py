"""The pity tab."""
