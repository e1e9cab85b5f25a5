"""Lets the writer clean up before a signal ends the process."""

from __future__ import annotations

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_ENDING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


class _Interrupted(BaseException):
    pass


class HeldSignals:
    """Holds back Ctrl-C and its like until the block ends, and then delivers them. A handler of the user's stays."""

    def __init__(self) -> None:
        self._caught: int | None = None
        self._breaks = False

    def __enter__(self) -> HeldSignals:
        ours = _ENDING if threading.current_thread() is threading.main_thread() else []
        ours = [number for number in ours if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler)]
        self._handlers = {number: signal.signal(number, self._catch) for number in ours}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        if self._caught is not None:
            try:
                signal.raise_signal(self._caught)
            except KeyboardInterrupt as interrupt:
                raise interrupt from None
            raise SystemExit(128 + self._caught)  # a container's first process outlives the signal

    @contextmanager
    def breaking(self) -> Iterator[None]:
        """A long step, which a signal cuts short."""
        self._breaks = True
        try:
            self._break_if_caught()
            yield
        finally:
            self._breaks = False

    def _catch(self, number: int, _: object) -> None:
        self._caught = number
        self._break_if_caught()

    def _break_if_caught(self) -> None:
        if self._breaks and self._caught is not None:
            self._breaks = False
            raise _Interrupted
