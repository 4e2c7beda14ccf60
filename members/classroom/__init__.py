"""Letting a class in by a code, for a day."""
