"""Reads lists of words or of people, and asks whenever a list can be read in two ways.

Data moves one way: bytes become a table, a mapping says what its rows and columns are, and the
two give entries. `words.read_words` and `people.read_people` are the ways in.
"""
