"""The `mo` command: picks the subcommand, and turns whatever ends it into an exit status."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from mo.error import Error, InternalError

# Each is a module here with `run(arguments) -> status`. The number is its status after an error.
_SUBCOMMANDS = {"inspect": 1, "diff": 2}
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def run(arguments: Sequence[str]) -> int:
    command = "conversion"
    if arguments and arguments[0] in _SUBCOMMANDS:
        command, *arguments = arguments
    if isinstance(sys.stdout, TextIOWrapper):  # a name that the terminal cannot show must not fail the command
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _run_command(command, arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the last flush would fail too
        return _PIPE_CLOSED
    except Exception as error:
        if os.environ.get("MO_TRACEBACK"):
            raise
        for line in _explanation(error).splitlines():
            print(f"[ ERROR ] {line}", file=sys.stderr)
        return _SUBCOMMANDS.get(command, 1)
    return status


def _run_command(command: str, arguments: Sequence[str]) -> int:
    try:
        return import_module(f"mo.cli.{command}").run(arguments)
    except SystemExit as stop:  # how argparse ends
        return int(stop.code or 0)


def _explanation(error: Exception) -> str:
    if isinstance(error, MemoryError) or isinstance(error.__cause__, MemoryError):
        return "there is not enough memory"
    if isinstance(error, Error) and not isinstance(error, InternalError):
        return str(error)
    cause = error if isinstance(error, Error) else f"{type(error).__name__}: {error}"
    return f"{cause}\nThis is a bug in mo. Run again with MO_TRACEBACK=1 to see the traceback."
