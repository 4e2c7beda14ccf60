"""The JSON API: thin views over `game.play`."""
