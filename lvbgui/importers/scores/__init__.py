"""Reads courses and rounds from the files that golfers keep."""
