"""Builds the five-letter banks of the languages other than English."""
