"""Distributions over whole numbers, and the arithmetic that keeps their tails exact."""
