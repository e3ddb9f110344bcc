"""Files from other programs: bytes as text and rows, and the readers of pull histories."""
