"""Reads word lists as people keep them. `parsing.parse` is the way in.

Data moves one way: `grids` turns bytes into text, `shapes` guesses how that is laid out, and
`entries` reads it by that shape. Only that last stage knows which words can be played.
"""
