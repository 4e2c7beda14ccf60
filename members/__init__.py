"""Members' editions, where the server keeps each player's games."""
