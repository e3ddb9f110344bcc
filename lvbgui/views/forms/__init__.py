"""Forms: described by a function of the scenario, drawn with Qt widgets."""
