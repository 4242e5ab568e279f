"""A table: seats, moves in, events out, and what each seat may see. No web framework, no SQL.

`advance` turns a command into events, `replay` folds events into a `Table`, and `seen_by` turns
an event into what one seat may see of it.
"""
