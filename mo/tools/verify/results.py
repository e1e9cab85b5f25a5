"""What a verification finds, and how far apart two tensors are."""

from __future__ import annotations

import math
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from mo.graph.dim import show
from mo.graph.types import Array, is_float, short_name
from mo.wording import columns

NOT_FINITE = "where the original has none"

_SMALLEST_SCALE, _FAINT = 1e-6, 0.01


@dataclass(frozen=True)
class Gap:
    """How far a tensor of the IR is from the original's. `mismatch` says why the two cannot be compared at all.

    absolute  the largest difference of an element
    error     that over the original's largest magnitude; for integers, the share of the elements that differ
    excuse    why a larger error than this one was taken to mean nothing
    """

    name: str
    error: float
    absolute: float
    mismatch: str = ""
    excuse: str = ""

    def __str__(self) -> str:
        figures = f"error {self.error:.2g} (largest difference {self.absolute:.2g})"
        return self.mismatch or "; ".join(filter(None, (figures, self.excuse)))


@dataclass(frozen=True)
class Run:
    """The outputs' gaps on one set of inputs. `failure` is what the runtime said, if it could not run the IR.

    `kind` says what sets the inputs apart, such as "padded on the left".
    """

    inputs: dict[str, tuple[int, ...]]
    outputs: list[Gap]
    failure: str = ""
    kind: str = ""

    @property
    def error(self) -> float:
        return math.inf if self.failure else max((gap.error for gap in self.outputs), default=0)

    @property
    def fed(self) -> str:
        shapes = [f"{name}{show(shape)}" for name, shape in self.inputs.items()]
        listed = ", ".join(shapes[:4] + [f"and {len(shapes) - 4} more"] * (len(shapes) > 4)) or "no inputs"
        return f"{listed}, {self.kind}" if self.kind else listed


def worst(runs: Iterable[Run]) -> float:
    return max((run.error for run in runs), default=0)


@dataclass(frozen=True)
class Divergence:
    """The first tensor that differs on the way to a wrong output, and the layer that makes it."""

    tensor: Gap
    layer: str
    layer_type: str

    def __str__(self) -> str:
        maker = f"{self.layer_type} layer '{self.layer}'"
        return f"The first tensor that diverges is '{self.tensor.name}', from the {maker}: {self.tensor}."


@dataclass(frozen=True)
class Recheck:
    """The same inputs again, under a `condition` that rules out the error which a right IR has."""

    condition: str
    error: float
    tolerance: float


@dataclass
class DefaultPrecision:
    """How the IR does with the runtime's default settings, under which this machine computes in `precision`.

    is_fault  the error is gross, and is not rounding that the model magnifies
    keep_f32  names for that option, with which the error would be `error_if_kept`
    """

    precision: str
    error: float
    tolerance: float
    runs: list[Run]
    divergence: Divergence | None = None
    is_fault: bool = False
    keep_f32: list[str] = field(default_factory=list)
    error_if_kept: float | None = None

    @property
    def passed(self) -> bool:
        return self.error <= self.tolerance

    def verdict(self) -> list[str]:
        place = f"At this machine's default precision, {self.precision}"
        figures = f"error {self.error:.2g}, tolerance {self.tolerance:g}"
        if self.passed:
            return [f"{place}, it matches too: {figures}."]
        lines = [f"{place}, it {'is wrong' if self.is_fault else 'drifts far from the original'}: {figures}."]
        lines += [str(self.divergence)] if self.divergence else []
        if self.keep_f32:
            flag = f"--keep_f32={shlex.quote(','.join(self.keep_f32))}"
            return [*lines, f"For an error of {self.error_if_kept:.2g} on these inputs, convert with {flag}"]
        return [*lines, "Compile it with EXECUTION_MODE_HINT set to ACCURACY and INFERENCE_PRECISION_HINT set to f32."]


@dataclass
class Verification:
    """True if the IR passed. `oracle` is what ran the original, and `error` the largest of all runs at f32.

    default_precision  the runs with the runtime's default settings, if the IR matches at f32
    own_error          how far the original moves by itself, if that is why the IR cannot be judged
    warnings           what is amiss with an IR that is right at f32, at the sizes that it declares
    """

    passed: bool
    oracle: str
    tolerance: float
    error: float
    runs: list[Run]
    recheck: Recheck | None = None
    fp16_is_cause: bool = False
    divergence: Divergence | None = None
    notes: list[str] = field(default_factory=list)
    default_precision: DefaultPrecision | None = None
    own_error: float | None = None
    warnings: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return self.passed

    def verdict(self) -> list[str]:
        """The outcome in a sentence, and then what is known of the cause."""
        figures, default = f"error {self.error:.2g}, tolerance {self.tolerance:g}", self.default_precision
        if self.own_error is not None:
            return [
                f"The IR cannot be judged on these inputs: {figures}.",
                f"The original itself moves by {self.own_error:.2g} when their last bits change.",
                "Give other inputs with --verify_inputs FILE.npz, or verify an earlier part with --output.",
                *self.notes,
            ]
        matches = self.passed or default is not None
        if not matches and self.error <= self.tolerance:
            figures = f"its error, {self.error:.2g}, is within the tolerance, but is not due to rounding"
        only = " only at f32" if default and not default.passed else ""
        lines = [f"The IR {'matches' if matches else 'differs from'} the original{only}: {figures}."]
        if again := self.recheck:
            lines.append(f"With {again.condition}: error {again.error:.2g}, tolerance {again.tolerance:g}.")
        if self.divergence and not matches:
            lines.append(str(self.divergence))
        if self.fp16_is_cause:
            lines.append("fp16 is the cause: convert with --compress_to_fp16=False.")
        elif not matches:
            lines.append("fp16 is not the cause.")
        return lines + (default.verdict() if default else []) + self.warnings + self.notes

    @property
    def has_warnings(self) -> bool:
        """Whether it is no plain pass, though it may be one."""
        return bool(self.warnings or (self.default_precision and not self.default_precision.passed))

    def table(self) -> list[str]:
        """The runs at the default precision are listed only if they are beyond their tolerance."""
        lines = _table(self.runs, f"Against {self.oracle}", self.tolerance, "FAILS" * (self.own_error is None))
        if default := self.default_precision:
            gross, mark = [run for run in default.runs if run.error > default.tolerance], "DRIFTS"
            lines += _table(gross, f"In {default.precision}", default.tolerance, "FAILS" if default.is_fault else mark)
        return lines

    def __str__(self) -> str:
        return "\n".join(self.table() + self.verdict())


def _table(runs: list[Run], title: str, tolerance: float, mark: str) -> list[str]:
    lines = []
    for run in runs:
        lines.append(f"{title}, on {run.fed}:")
        lines += columns([(gap.name, str(gap), mark * (gap.error > tolerance)) for gap in run.outputs])
        if run.failure:
            lines.append(f"  OpenVINO cannot run the IR: {run.failure}")
    return lines


def measure(name: str, got: Array | None, want: Array) -> Gap:
    """NaNs and infinities must be the same in both."""
    if got is None:
        return Gap(name, math.inf, math.inf, "missing from the IR")
    if got.shape != want.shape:
        return Gap(name, math.inf, math.inf, f"shape {show(got.shape)} instead of {show(want.shape)}")
    if want.dtype.kind in "OUS":
        differing = float(np.mean(got.astype(str) != want.astype(str))) if want.size else 0
        return Gap(name, differing, math.ceil(differing))
    if is_float(got.dtype) != is_float(want.dtype):
        return Gap(name, math.inf, math.inf, f"type {short_name(got.dtype)} instead of {short_name(want.dtype)}")
    differs = (got != want) & ((got == got) | (want == want))
    if not differs.any():
        return Gap(name, 0, 0)
    ours, theirs = got[differs].astype(float), want[differs].astype(float)
    if count := np.count_nonzero(~(np.isfinite(ours) & np.isfinite(theirs))):
        where = f", {NOT_FINITE}" if np.isfinite(want).all() else ""
        return Gap(name, math.inf, math.inf, f"NaN or infinity differs in {count} of {want.size} elements{where}")
    absolute = float(np.abs(ours - theirs).max())
    relative = absolute / max(_scale(want, theirs), _SMALLEST_SCALE)
    if is_float(want.dtype):
        return Gap(name, relative, absolute)
    share = ours.size / want.size
    return Gap(name, min(share, relative) if want.dtype.itemsize == 1 else share, absolute)  # bytes are rounded reals


def magnitude(value: Array) -> float:
    return float(np.abs(value[np.isfinite(value)].astype(float)).max(initial=0))


def is_faint(value: Array) -> bool:
    return is_float(value.dtype) and magnitude(value) < _FAINT


def _scale(want: Array, differing: Array) -> float:
    """The largest magnitude, less the huge stand-ins for infinity that masks write, which would hide all else."""
    magnitudes = np.abs(want.astype(float))
    ordinary = magnitudes[magnitudes < 1e9].max(initial=0)
    return float(max(ordinary, np.abs(differing).max()))
