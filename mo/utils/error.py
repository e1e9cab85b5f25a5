"""The error family, at the import path that extensions use."""

from mo.error import Error, InternalError, UnknownRankError, UnsupportedError

__all__ = ["Error", "InternalError", "UnknownRankError", "UnsupportedError"]
