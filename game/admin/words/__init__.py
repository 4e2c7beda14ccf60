"""The lists of targets, of the whole dictionary and of refused guesses."""
