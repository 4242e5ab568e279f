"""The laws of `core`, compiled and batched: many deals a call.

`position`, `features` and `outlook` are plain Python in the manner of `core.laws`, so that a bot
can run them without Numba. `compiler` hands the very same functions to Numba, and only the modules
that import it need Numba.
"""
