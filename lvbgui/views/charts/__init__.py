"""Charts: described as data, drawn with pyqtgraph."""
