"""The one family of errors that a conversion raises."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager


class Error(Exception):
    """A refusal, worded in the model's own terms. `Error("bad axis {}", 7)` formats its message."""

    def __init__(self, message: str, *args: object) -> None:
        super().__init__(message.format(*args) if args else message)


class ShapeError(Error):
    """The shapes of an op's operands do not fit it, so the model is bound to fail wherever it runs that op."""


class UnknownRankError(Error):
    """Something needs the rank of a tensor, and the model does not fix it."""


class UnsupportedError(Error):
    """The model is valid, but OpenVINO cannot express it."""


class InternalError(Error):
    """A fault of mo itself, not of the model or the options."""


def located(cause: Exception, place: str) -> Error:
    """Restate `cause` as an Error that begins with `place`. Anything but an Error is a fault of ours."""
    if isinstance(cause, Error):
        return type(cause)(f"{place}: {cause}")
    if isinstance(cause, MemoryError):
        return Error(f"{place}: there is not enough memory")
    return InternalError(f"{place}: {type(cause).__name__}: {cause}")


@contextmanager
def about(place: str) -> Iterator[None]:
    """Begin any Error from the block with `place`."""
    try:
        yield
    except Error as error:
        raise located(error, place) from error
