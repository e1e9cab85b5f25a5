"""Outlives a runtime that crashes, to say so."""

from __future__ import annotations

import ctypes
import mmap
import os
import signal
import sys
from contextlib import suppress

from mo.error import Error
from mo.front.common.runner import ACTIVITY

_LONGEST_NOTE = 256
_SET_SIGNAL_AT_PARENTS_DEATH = 1


def fork_watcher() -> None:
    """Returns only in a child process. The parent waits, and ends as the child does, or with an Error if that crashed.

    Nothing is forked once a runtime has loaded, since its threads would be lost, nor where `mo` is not the program.
    """
    if sys.platform != "linux" or not _is_the_program() or "openvino" in sys.modules:
        return
    note = mmap.mmap(-1, _LONGEST_NOTE)
    sys.stdout.flush()
    sys.stderr.flush()
    if not (child := os.fork()):
        _begin_as_child(note)
        return

    def pass_on(number: int, _: object) -> None:
        with suppress(ProcessLookupError):
            os.kill(child, number)

    requests = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    for number in requests:
        signal.signal(number, pass_on)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status >= 0 or -status in requests:
        os._exit(status if status >= 0 else 128 - status)
    activity = note[:].decode(errors="replace").strip(" \0") or "converting the model"
    cause = "was killed, perhaps for lack of memory," if -status == signal.SIGKILL else "crashed"
    raise Error(f"the process {cause} while {activity} ({signal.strsignal(-status)}), so the IR is not verified")


def _begin_as_child(note: mmap.mmap) -> None:
    def announce(activity: str) -> None:
        note[:] = activity.encode().ljust(_LONGEST_NOTE)

    def interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C comes from the terminal, and again from the parent
        raise KeyboardInterrupt

    ACTIVITY.set(announce)
    signal.signal(signal.SIGINT, interrupt)
    ctypes.CDLL(None).prctl(_SET_SIGNAL_AT_PARENTS_DEATH, int(signal.SIGKILL))


def _is_the_program() -> bool:
    return "mo.__main__" in sys.modules or getattr(sys.modules["__main__"].__spec__, "name", "") == "mo.__main__"
