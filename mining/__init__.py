"""Finds the bank's puzzles in games between bots. It is not shipped."""
