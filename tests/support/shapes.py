"""Checks that an answer is exactly what its declared shape says."""

from functools import cache

from pydantic import TypeAdapter
from pydantic_core import from_json

_adapter = cache(TypeAdapter)


def fitted(shape, text):
    """Validation drops a field that the shape lacks, so the comparison finds any such field."""
    value = from_json(text)
    assert _adapter(shape).validate_json(text, strict=True) == value
    return value
