"""Reads the members of Caffe's enumerations."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mo.error import Error


def member(name: str, value: Any, members: Sequence[str], first: int = 0) -> str:
    """A prototxt may give a member by its name or by its number. They are numbered from `first` on."""
    if type(value) is int and 0 <= value - first < len(members):
        return members[value - first]
    if value not in members:
        raise Error(f"its {name} is {value!r}, and must be one of {', '.join(members)}")
    return str(value)
