"""Checks that an answer is exactly what its declared shape says."""

import json
from functools import cache

from pydantic import TypeAdapter

_adapter = cache(TypeAdapter)


def fitted(shape, text):
    """Validation drops a field that the shape lacks, so the comparison finds any such field."""
    value = json.loads(text)
    assert _adapter(shape).validate_json(text, strict=True) == value
    return value
