"""The golf half: the model that its tabs share, and a solver for each."""
