"""What the imports of pull histories and of scores share."""
