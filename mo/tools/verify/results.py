"""What a verification finds, and how far apart two tensors are."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

import numpy as np

from mo.graph.dim import show
from mo.graph.types import Array, is_float, short_name
from mo.wording import columns

_SMALLEST_SCALE = 1e-6


@dataclass(frozen=True)
class Gap:
    """How far a tensor of the IR is from the original's. `mismatch` says why the two cannot be compared at all.

    absolute  the largest difference of an element
    error     that over the original's largest magnitude; for integers, the share of the elements that differ
    """

    name: str
    error: float
    absolute: float
    mismatch: str = ""

    def __str__(self) -> str:
        return self.mismatch or f"error {self.error:.2g} (largest difference {self.absolute:.2g})"


@dataclass(frozen=True)
class Run:
    """The outputs' gaps on one set of inputs. `failure` is what the runtime said, if it could not run the IR."""

    inputs: dict[str, tuple[int, ...]]
    outputs: list[Gap]
    failure: str = ""

    @property
    def error(self) -> float:
        return math.inf if self.failure else max((gap.error for gap in self.outputs), default=0)

    @property
    def fed(self) -> str:
        shapes = [f"{name}{show(shape)}" for name, shape in self.inputs.items()]
        return ", ".join(shapes[:4] + [f"and {len(shapes) - 4} more"] * (len(shapes) > 4)) or "no inputs"


@dataclass(frozen=True)
class Divergence:
    """The first tensor that differs on the way to a wrong output, and the layer that makes it."""

    tensor: Gap
    layer: str
    layer_type: str


@dataclass(frozen=True)
class Recheck:
    """The same inputs again, under a `condition` that rules out the error which a right IR has."""

    condition: str
    error: float
    tolerance: float


@dataclass
class Verification:
    """True if the IR passed. `oracle` is what ran the original, and `error` the largest of all runs."""

    passed: bool
    oracle: str
    tolerance: float
    error: float
    runs: list[Run]
    recheck: Recheck | None = None
    fp16_is_cause: bool = False
    divergence: Divergence | None = None
    notes: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return self.passed

    def verdict(self) -> list[str]:
        """The outcome in a sentence, and then what is known of the cause."""
        figures = f"error {self.error:.2g}, tolerance {self.tolerance:g}"
        if not self.passed and self.error <= self.tolerance:
            figures = f"its error, {self.error:.2g}, is within the tolerance, but is not due to rounding"
        lines = [f"The IR {'matches' if self.passed else 'differs from'} the original: {figures}."]
        if again := self.recheck:
            lines.append(f"With {again.condition}: error {again.error:.2g}, tolerance {again.tolerance:g}.")
        if found := self.divergence:
            maker = f"{found.layer_type} layer '{found.layer}'"
            lines.append(f"The first tensor that diverges is '{found.tensor.name}', from the {maker}: {found.tensor}.")
        if self.fp16_is_cause:
            lines.append("fp16 is the cause: convert with --compress_to_fp16=False.")
        elif not self.passed:
            lines.append("fp16 is not the cause.")
        return lines + self.notes

    def table(self) -> list[str]:
        lines = []
        for run in self.runs:
            lines.append(f"Against {self.oracle}, on {run.fed}:")
            lines += columns([(gap.name, str(gap), "FAILS" * (gap.error > self.tolerance)) for gap in run.outputs])
            if run.failure:
                lines.append(f"  OpenVINO cannot run the IR: {run.failure}")
        return lines

    def __str__(self) -> str:
        return "\n".join(self.table() + self.verdict())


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
        return Gap(name, math.inf, math.inf, f"NaN or infinity differs in {count} of {want.size} elements")
    absolute = float(np.abs(ours - theirs).max())
    relative = absolute / max(_magnitude(want, theirs), _SMALLEST_SCALE)
    if is_float(want.dtype):
        return Gap(name, relative, absolute)
    share = ours.size / want.size
    return Gap(name, min(share, relative) if want.dtype.itemsize == 1 else share, absolute)  # bytes are rounded reals


def _magnitude(want: Array, differing: Array) -> float:
    """The largest magnitude, less the huge stand-ins for infinity that masks write, which would hide all else."""
    magnitudes = np.abs(want.astype(float))
    ordinary = magnitudes[magnitudes < 1e9].max(initial=0)
    return float(max(ordinary, np.abs(differing).max()))
