"""Writes `recorded.zip` anew, with torch: `python -m tests.front.pytorch.record`."""

import io
import json
import zipfile
from pathlib import Path

import numpy as np

from tests.front.pytorch.archives import zipped

RECORDED = Path(__file__).with_name("recorded.zip")


def _bare(archive):
    """Without the example, and without the stack traces, which name the files of this machine."""
    with zipfile.ZipFile(io.BytesIO(archive)) as file:
        entries = {name.partition("/")[2]: file.read(name) for name in file.namelist() if "/.data/" not in name}
    entries["models/model.json"] = json.loads(
        entries["models/model.json"], object_hook=lambda fields: {k: v for k, v in fields.items() if k != "metadata"}
    )
    return zipped({name: content for name, content in entries.items() if "sample_inputs" not in name})


def recorded_names():
    with zipfile.ZipFile(RECORDED) as file:
        return [name.removesuffix(".pt2") for name in file.namelist() if name.endswith(".pt2")]


def recorded(name):
    """What `Case.run` gave."""
    with zipfile.ZipFile(RECORDED) as file:
        arrays = np.load(io.BytesIO(file.read(f"{name}.npz")))
        turns = [[[arrays[key] for key in arrays if key.startswith(turn + side)] for side in "xy"] for turn in "01"]
        return file.read(f"{name}.pt2"), turns


if __name__ == "__main__":
    from tests.front.pytorch.cases import CASES

    files = {}
    for name, case in CASES.items():
        archive, turns = case.run()
        arrays = {
            f"{turn}{side}{place}": x
            for turn, both in enumerate(turns)
            for side, listed in zip("xy", both, strict=True)
            for place, x in enumerate(listed)
        }
        np.savez(file := io.BytesIO(), **arrays)
        files |= {f"{name}.pt2": _bare(archive), f"{name}.npz": file.getvalue()}
    RECORDED.write_bytes(zipped(files, "", zipfile.ZIP_LZMA))
