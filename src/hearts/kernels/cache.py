# mypy: allow-untyped-calls
"""Numba's cache of machine code, with a checksum so that a damaged file is compiled again."""

import hashlib
import pickle
from contextlib import suppress
from typing import Any

from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.serialize import dumps


class _Checksummed(CompileResultCacheImpl):
    """Without a checksum, Numba would run machine code that a power cut left incomplete."""

    def reduce(self, cres: Any) -> tuple[bytes, bytes]:
        data = dumps(super().reduce(cres))
        return hashlib.sha256(data).digest(), data

    def rebuild(self, target_context: Any, payload: tuple[bytes, bytes]) -> Any:
        checksum, data = payload
        if hashlib.sha256(data).digest() != checksum:
            raise ValueError("the cached code is damaged")
        return super().rebuild(target_context, pickle.loads(data))


class CheckedCache(FunctionCache):
    _impl_class = _Checksummed

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # a damaged pickle can raise anything
            # Saving reads the index first, so the index must be replaced too.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        # The code is compiled and can run, even if the disk is full or the index is still damaged.
        with suppress(Exception):
            super().save_overload(sig, data)
