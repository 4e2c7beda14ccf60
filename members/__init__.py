"""Members' editions, where the server keeps each player's games. Only `wordle_site` imports it."""
