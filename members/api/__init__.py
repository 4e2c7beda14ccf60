"""The API of a members' edition: the open one behind a gate, with tries counted by the server."""
