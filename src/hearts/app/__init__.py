"""Everything that a player can do, written once for every door (docs/architecture.md).

A door makes an `App` from a `Store` and a `Runner`, and calls the functions that `routes` lists.
"""
