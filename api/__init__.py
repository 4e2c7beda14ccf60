"""The JSON API: thin views over the game's operations."""
