"""The API of a members' edition: the open one behind a token, and four routes of its own."""
