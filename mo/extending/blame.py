"""Traces a failure to the line of an extension that caused it."""

from __future__ import annotations

import traceback
from collections.abc import Collection
from typing import Any

from mo.error import Error, InternalError
from mo.graph.graph import Node


def blamed(error: Exception, files: Collection[str], suspect: Any = None) -> Error | None:
    """`error` restated with the innermost line of `files` that it passed, or else with where `suspect` is defined."""
    place, variables, text = None, {}, str(error) if isinstance(error, Error) else f"{type(error).__name__}: {error}"
    cause: BaseException | None = error
    while cause:
        for frame, line in traceback.walk_tb(cause.__traceback__):
            if frame.f_code.co_filename in files:
                place, variables = f"{frame.f_code.co_filename}:{line}", frame.f_locals
        if isinstance(cause, SyntaxError) and cause.filename in files:
            place, text = f"{cause.filename}:{cause.lineno}", f"SyntaxError: {cause.msg}"
        cause = cause.__cause__
    if (place := place or _definition(suspect, files)) is None:
        return None
    nodes = [value for value in (*variables.values(), variables.get("node")) if isinstance(value, Node)]
    if nodes and "node '" not in text:
        text += f" (at {nodes[-1].describe()})"
    kind = type(error) if isinstance(error, Error) and not isinstance(error, InternalError) else Error
    return kind(f"{place}: {text}")


def _definition(declared: Any, files: Collection[str]) -> str | None:
    members = vars(declared).values() if isinstance(declared, type) else [getattr(declared, "function", None)]
    codes = [code for member in members if (code := getattr(getattr(member, "__func__", member), "__code__", None))]
    return next(
        (f"{code.co_filename}:{code.co_firstlineno}" for code in codes[::-1] if code.co_filename in files), None
    )
