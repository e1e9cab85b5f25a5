"""Checks an IR against its original, by running both."""

from __future__ import annotations

import math
import os
from dataclasses import replace
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mo.convert import Model, convert, convert_model
from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.runner import complaint
from mo.tools.other_irs import verifying_any_ir
from mo.tools.verify.at_f32 import at_f32
from mo.tools.verify.default_precision import at_default_precision
from mo.tools.verify.excuses import judged
from mo.tools.verify.results import Recheck, Verification, worst
from mo.tools.verify.stateful import StatefulVerifier
from mo.tools.verify.verifier import Check, Verifier
from mo.utils.extras import require

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from mo.options.keywords import Keywords


@verifying_any_ir
def verify(
    source: Any,
    converted: Model | Any | None = None,
    *,
    inputs: Any = None,
    tolerance: float | None = None,
    xml_path: str | PathLike[str] | None = None,
    **options: Unpack[Keywords],
) -> Verification:
    """Run `source` and its IR on the same inputs, at f32 and at the default precision, and compare their outputs.

    converted  the result of `convert_model(source)`; by default `source` is converted here, with `options`
    inputs     an .npz file or a mapping from the IR's input names to arrays, or a list of those; by default made up
    tolerance  the largest error that passes at f32; by default one that suits the model's precision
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
    verifies = _verify_narrow if converted.graph.meta.compression else _verify_float
    try:
        return verifies(origin, converted, inputs, tolerance, xml_path)
    except (Error, MemoryError):
        raise
    except Exception as error:
        raise Error(f"the IR could not be verified: {type(error).__name__}: {complaint(error)}") from error


def _verifier(origin: Origin, converted: Model, inputs: Any) -> Verifier:
    has_own_state = converted.source.front_end.is_literal and converted.graph.of_type("ReadValue")
    return (StatefulVerifier if converted.graph.meta.states or has_own_state else Verifier)(origin, converted, inputs)


def _verify_float(
    origin: Origin, converted: Model, inputs: Any, tolerance: float | None, xml_path: str | PathLike[str] | None
) -> Verification:
    verifier = _verifier(origin, converted, inputs)
    load = cache(partial(verifier.load, xml_path))
    found = at_f32(verifier, load, tolerance)
    allowed = verifier.own_tolerance() if tolerance is None else tolerance
    return _with_default_precision(found, verifier, Check(load, allowed))


def _with_default_precision(found: Verification, verifier: Verifier, check: Check) -> Verification:
    if found.passed:
        found.default_precision = at_default_precision(verifier, check, found.error)
        found.passed = not found.default_precision.is_fault
        if found.passed and found.default_precision.keep_f32 and not verifier.has_given_inputs:
            found.notes.append("To find the layers that real inputs need, give some with --verify_inputs FILE.npz.")
    return found


def _verify_narrow(
    origin: Origin, converted: Model, inputs: Any, tolerance: float | None, xml_path: str | PathLike[str] | None
) -> Verification:
    """Rounding may cost more than a fault would, so the model must also pass when it is converted without."""
    done = converted.graph.meta.compression
    options = replace(converted.options, weight_format=None, quantize=None, compress_to_fp16=False, dump_passes=None)
    verifier = _verifier(origin, convert(origin, options), inputs)
    wide = at_f32(verifier, partial(verifier.load, None), None)
    if wide.own_error is not None:
        return wide
    if not wide:
        return replace(wide, notes=[*wide.notes, "That is with float weights, so rounding is not the cause."])
    notes = list(wide.notes)
    if inputs is None and done.samples:
        inputs = list(done.samples[: 1 if converted.graph.meta.states else None])  # several would be steps
        notes.append("The int8 model ran on some of the calibration data, since its ranges suit no made-up inputs.")
    verifier, limit = _verifier(origin, converted, inputs), done.tolerance if tolerance is None else tolerance
    verifier.keep_to_rounding(done.before_choices, done.chosen_outputs)
    check = Check(cache(partial(verifier.load, xml_path)), limit, skips_padding=bool(done.samples), is_rough=True)
    runs = judged(verifier, check)
    chosen = (name for name in verifier.outputs if name in done.chosen_outputs)
    notes += [f"The output '{name}' jumps at a small error, so only its float form was compared." for name in chosen]
    error, recheck = worst(runs), Recheck("float weights", wide.error, wide.tolerance)
    notes += ["Rounding is the cause: try more bits, or other samples."] * (limit < error < math.inf)
    found = Verification(error <= limit, wide.oracle, limit, error, runs, recheck, notes=notes, warnings=wide.warnings)
    return _with_default_precision(found, verifier, check)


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
