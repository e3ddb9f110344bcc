"""Small Qt helpers that know nothing of the tabs."""
