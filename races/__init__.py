"""Races: a class plays one list together, a word at a time, in front of a projector."""
