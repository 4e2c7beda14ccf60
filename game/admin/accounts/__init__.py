"""Getting in: the list of accounts, invitations and links that set a password."""
