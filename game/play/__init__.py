"""Puzzles as players meet them. Each way to play has a module."""
