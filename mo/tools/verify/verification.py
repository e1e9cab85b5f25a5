"""Checks an IR against its original, by running both."""

from __future__ import annotations

import math
import os
from os import PathLike
from pathlib import Path
from typing import Any

from mo.convert import Model, convert_model
from mo.error import Error
from mo.front.common.origin import Origin
from mo.tools.extras import require
from mo.tools.verify.results import Verification
from mo.tools.verify.stateful import StatefulVerifier
from mo.tools.verify.verifier import Verifier


def verify(
    source: Any,
    converted: Model | None = None,
    *,
    inputs: Any = None,
    tolerance: float | None = None,
    xml_path: str | PathLike[str] | None = None,
    **options: Any,
) -> Verification:
    """Run `source` and its IR on the same inputs, and compare their outputs.

    converted  the result of `convert_model(source)`; by default `source` is converted here, with `options`
    inputs     an .npz file or a mapping from the IR's input names to arrays, or a list of those; by default made up
    tolerance  the largest error that passes; by default one that suits the model's precision
    xml_path   where `converted` has been saved, to run those very files
    """
    require("verify")
    check_tolerance(tolerance)
    if converted is not None and options:
        raise Error(f"the model is converted already, so the option '{next(iter(options))}' cannot apply")
    origin = _origin(source, converted)
    if xml_path is not None and origin.files.has_read(Path(xml_path)):
        raise Error(f"'{xml_path}' is the original itself, so comparing the two would verify nothing")
    converted = converted or convert_model(origin, **options)
    verifier = StatefulVerifier if converted.graph.meta.states else Verifier
    return verifier(origin, converted, inputs).run(tolerance, xml_path)


def check_tolerance(tolerance: float | None) -> None:
    if tolerance is not None and not 0 <= tolerance < math.inf:
        raise Error(f"the tolerance must be a number that is not negative, not {tolerance}")


def _origin(source: Any, converted: Model | None) -> Origin:
    """The original. A file is taken as it was read for the conversion, since the IR may have replaced it."""
    if isinstance(source, str | PathLike):
        source, read = Path(source).expanduser(), converted and converted.source.origin
        if read and read.path and os.path.realpath(read.path) == os.path.realpath(source):
            return read
    elif hasattr(source, "read") and source.seekable():
        source.seek(0)
    return Origin(source)
