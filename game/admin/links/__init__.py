"""Links to single words, and handing out any address: on the board, or embedded."""
