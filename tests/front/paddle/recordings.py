"""The programs of `programs.py` in both formats, with their feeds and Paddle's answers."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

FORMATS = ("json", "pdmodel")


class Recording(NamedTuple):
    format: str
    name: str

    def __str__(self):
        return f"{self.name}-{self.format}"

    @property
    def model(self):
        return tuple(_archive(self.format)[f"{self.name}/{part}"].tobytes() for part in ("program", "weights"))

    def feed(self, trial):
        return self._arrays(f"feed{trial}")

    def answers(self, trial):
        return list(self._arrays(f"want{trial}").values())

    def save(self, folder, stem="model"):
        """Returns the program's path."""
        for suffix, data in zip((self.format, "pdiparams"), self.model, strict=True):
            (folder / f"{stem}.{suffix}").write_bytes(data)
        return folder / f"{stem}.{self.format}"

    def _arrays(self, part):
        archive, prefix = _archive(self.format), f"{self.name}/{part}/"
        return {key.removeprefix(prefix): archive[key] for key in archive.files if key.startswith(prefix)}


@cache
def _archive(kind):
    return np.load(Path(__file__).with_name(f"{kind}.npz"))


def recordings():
    return [
        Recording(kind, key.removesuffix("/program"))
        for kind in FORMATS
        for key in sorted(_archive(kind).files)
        if key.endswith("/program")
    ]
