"""Posts to chat: `wording` writes one, `sending` delivers it, and `announcing` says when."""
