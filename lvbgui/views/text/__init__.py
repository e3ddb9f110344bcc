"""Wording that several tabs share."""
