"""The API of a members' edition: the open one behind a token, and routes of its own."""
