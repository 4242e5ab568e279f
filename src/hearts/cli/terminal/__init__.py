"""The game that `hearts play` runs: its loop, what is typed, and two ways to show it."""
