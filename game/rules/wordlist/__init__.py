"""Reads word lists as people keep them. `parsing.parse` is the way in."""
