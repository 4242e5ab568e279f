"""People who meet to play with real cards: their roster, their tables and their standings."""
