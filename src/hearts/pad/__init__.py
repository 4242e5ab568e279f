"""The score pad, for games played with real cards: entries, checks and sheet files."""
