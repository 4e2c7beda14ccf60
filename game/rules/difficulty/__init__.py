"""Par: the mean number of guesses a typical player needs. See docs/difficulty.md."""
