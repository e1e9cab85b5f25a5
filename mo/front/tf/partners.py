"""Finds the files that belong together: a SavedModel's, and a checkpoint's with its MetaGraph.

A checkpoint is known by the prefix of its files. That is text and no path, since it may end in a separator.
"""

from __future__ import annotations

import os
import re
from pathlib import Path

from mo.error import Error

_PEEK = 1 << 14
_PART = re.compile(r"\.(index|meta|data-\d+-of-\d+)$")
_LATEST = re.compile(r'(?m)^model_checkpoint_path:\s*"(?:.*[/\\])?(.*)"')

is_file = os.path.isfile  # Path's own may raise


def saved_model_in(folder: Path) -> Path | None:
    return next((file for name in ("saved_model.pb", "saved_model.pbtxt") if is_file(file := folder / name)), None)


def saved_model_near(path: Path) -> Path | None:
    """The SavedModel that `path` is a part of, or the newest of the numbered versions in it."""
    if path.name in ("variables", "fingerprint.pb", "keras_metadata.pb") or path.parent.name == "variables":
        folders = list(path.parents)[:2]
    else:
        folders = sorted((x for x in path.glob("[0-9]*") if x.name.isdecimal()), key=lambda x: -int(x.name))
    return next(filter(saved_model_in, folders), None)


def checkpoint_prefix(path: Path) -> str | None:
    """The checkpoint that is meant by its prefix, by one of its files, or by its folder."""
    if path.name == "checkpoint" and is_file(path):
        return _latest_in(path.parent)
    prefix = _PART.sub("", str(path))
    if is_file(f"{prefix}.index") or (prefix != str(path) and is_file(prefix)):
        return prefix
    return _latest_in(path) if os.path.isdir(path) else None  # noqa: PTH112


def meta_graph_of(path: Path) -> Path | None:
    """The MetaGraph beside a checkpoint. One of the older format is a single file, and its own prefix."""
    meta = Path(f"{checkpoint_prefix(path) or path}.meta")
    return meta if is_file(meta) else None


def given_checkpoint(given: object) -> str:
    """The prefix for `--input_checkpoint`."""
    if not isinstance(given, str) or "\0" in given:
        raise Error("--input_checkpoint takes a path")
    path = Path(given).expanduser()
    return checkpoint_prefix(path) or _PART.sub("", str(path))


def _latest_in(folder: Path) -> str | None:
    """The one that a folder's `checkpoint` file names, or else its only one. The folder may have been moved since."""
    if is_file(state := folder / "checkpoint"):
        with state.open(encoding="utf-8-sig", errors="replace") as file:
            named = _LATEST.search(file.read(_PEEK))
        prefix = f"{folder}{os.sep}{named[1] if named else ''}"
        if is_file(f"{prefix}.index") or is_file(prefix):
            return prefix
    indices = [*folder.glob("*.index"), *folder.glob("variables/variables.index")]
    return str(indices[0]).removesuffix(".index") if len(indices) == 1 else None
