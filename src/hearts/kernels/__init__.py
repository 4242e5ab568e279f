"""The laws of `core` and the network, compiled by Numba to play many deals in one call.

`position`, `features` and `win_chance` are plain Python in the manner of `core.laws`, so that a bot
can run them without Numba. `native` hands the same functions to Numba. The static site has no
Numba, so its build compiles them to WebAssembly. `compiler` chooses between the two.
"""
