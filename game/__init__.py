"""The game: its rules, its data, and the pages for players and curators."""
