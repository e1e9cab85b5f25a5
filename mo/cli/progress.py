"""A progress bar that appears once the work has proved to be long."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from mo.options import Options

PATIENCE_SECONDS = 1.0
_REFRESH_SECONDS = 0.1


@dataclass
class Progress:
    stage: str
    done: int = 0
    total: int | None = None

    def advance(self, stage: str) -> None:
        self.stage, self.done = stage, self.done + 1


@contextmanager
def shown(progress: Progress, options: Options) -> Iterator[None]:
    """Draw `progress` on standard error while the block runs. A thread does it, since one step may take most time."""
    if not (options.progress if options.progress is not None else sys.stderr.isatty() and not options.silent):
        yield
        return
    import threading

    from mo.middle.driver import LISTENER

    finished = threading.Event()

    def draw() -> None:
        if not options.progress and finished.wait(PATIENCE_SECONDS):
            return
        from tqdm import tqdm

        form = "{percentage:3.0f}%|{bar:24}| {elapsed} {desc}"
        with tqdm(desc=progress.stage, total=1, bar_format=form, leave=bool(options.progress)) as bar:
            is_last = False
            while not is_last:
                is_last = finished.wait(_REFRESH_SECONDS)
                bar.n = progress.done / (progress.total or 1)
                bar.set_description_str(progress.stage)

    drawer = threading.Thread(target=draw, daemon=True)
    drawer.start()
    listening = LISTENER.set(lambda stage: setattr(progress, "stage", stage))
    try:
        yield
    finally:
        LISTENER.reset(listening)
        finished.set()
        drawer.join()
