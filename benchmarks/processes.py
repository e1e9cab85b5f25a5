"""Times calls and whole processes."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

# A child's peak memory starts at its parent's, so a small launcher stands in between.
_LAUNCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1024)
sys.exit(bool(status))
"""


class Cost(NamedTuple):
    seconds: float
    peak_mb: float


def cost_of(command: Sequence[Any]) -> Cost:
    os.sync()
    launched = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
    done = subprocess.run(launched, capture_output=True, text=True, env={**os.environ, "CI": "true"})
    if done.returncode:
        raise RuntimeError(done.stderr.strip()[-300:])
    return Cost(*map(float, done.stdout.split()))


def timed(action: Callable[..., Any], *args: Any, clock: Callable[[], float] = time.perf_counter) -> float:
    """The seconds that a call takes."""
    start = clock()
    action(*args)
    return clock() - start
