"""The game itself: no I/O, no clock, and the standard library only."""
