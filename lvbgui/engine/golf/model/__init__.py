"""Courses, players, rounds and the rules of golf, which every golf tab shares."""
