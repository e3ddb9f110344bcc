"""Readers of OpenStreetMap exports, which give a course's holes as sketches."""
