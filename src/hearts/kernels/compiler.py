"""Chooses what runs the kernels: Numba, or in a browser the module that the site was built with.

`native` explains the three decorators.
"""

import sys

if sys.platform == "emscripten":
    from hearts.kernels.webassembly import entry, helper, kernel
else:
    from hearts.kernels.native import entry, helper, kernel

__all__ = ["entry", "helper", "kernel"]
