"""An edition's words: the shipped banks, its curators' changes, and rating."""
