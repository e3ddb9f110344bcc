"""The golf tab."""
