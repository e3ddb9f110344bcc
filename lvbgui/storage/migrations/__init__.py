"""Converts what earlier releases stored. Nothing else knows the older formats."""
