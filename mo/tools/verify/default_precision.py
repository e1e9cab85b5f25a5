"""Runs the IR as a program does that sets no precision, and finds the cause and the cure of a gross error."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from mo.convert import Model
from mo.front.ir.runner import default_precision
from mo.graph.checkpoint import Checkpoint
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.graph.walk import data_inputs, upstream, value_inputs
from mo.graph.wiring import Wiring
from mo.lowering.kept_layers import EVERY_LAYER, keep_in_f32, named_layers
from mo.lowering.precision import is_heavy
from mo.tools.verify.divergence import by_name
from mo.tools.verify.excuses import judged
from mo.tools.verify.proposal import fewest_layers
from mo.tools.verify.results import NOT_FINITE, DefaultPrecision, worst
from mo.tools.verify.tolerances import CURED_ERROR, NARROW_TOLERANCE
from mo.tools.verify.verifier import Check, Verifier


def at_default_precision(verifier: Verifier, exact: Check, exact_error: float) -> DefaultPrecision:
    """The IR has passed the `exact` check with that error. Rounding may add to what was allowed there."""
    tolerance = round(max(exact.tolerance, exact_error) + NARROW_TOLERANCE, 2)
    check = exact._replace(tolerance=tolerance, is_exact=False, is_rough=True)
    runs = judged(verifier, check)
    found = DefaultPrecision(default_precision(), worst(runs), tolerance, runs)
    if found.error <= tolerance:
        return found
    found.divergence = verifier.locate(check, runs)
    mismatches = (gap.mismatch for run in runs for gap in run.outputs)
    found.is_fault = any(run.failure for run in runs) or any(NOT_FINITE in text for text in mismatches)
    if found.precision != "f32" and not verifier.graph.meta.compression:
        _find_cure(verifier, check, found, exact_error)
    return found


def _find_cure(verifier: Verifier, check: Check, found: DefaultPrecision, exact_error: float) -> None:
    goal = exact_error + CURED_ERROR

    @cache
    def error(*names: str) -> float:
        load = cache(partial(_load_keeping, verifier.converted, names))
        return worst(judged(verifier, check._replace(load=load, tolerance=goal)))

    culprit = found.divergence.tensor.name if found.divergence else None
    is_unblurred = culprit is not None and not _follows_rounding(verifier.graph, culprit)
    suspects = _with_heavy_origins(verifier.graph, culprit) if culprit and is_unblurred else []
    if suspects and error(*suspects) <= max(check.tolerance, found.error / 2):  # the rest is ordinary rounding
        found.is_fault = True
    if suspects and error(*suspects) <= goal:
        names = suspects
    elif error(EVERY_LAYER) <= goal:
        names = fewest_layers(verifier.graph, lambda names: error(*names) - exact_error, verifier.has_given_inputs)
    elif error(EVERY_LAYER) <= check.tolerance:
        names = [EVERY_LAYER]
    else:
        found.is_fault |= is_unblurred
        return
    earlier = verifier.converted.options.keep_f32 if names != [EVERY_LAYER] else ()
    found.keep_f32, found.error_if_kept = list(dict.fromkeys([*earlier, *names])), error(*names)


def _load_keeping(converted: Model, names: Sequence[str]) -> Any:
    graph, storage = converted.graph, converted.storage
    checkpoint = Checkpoint(graph)
    try:
        keep_in_f32(graph, named_layers(graph, names))
        return converted.to_openvino()
    finally:
        checkpoint.restore()
        converted.storage = storage


def _with_heavy_origins(graph: Graph, name: str) -> list[str]:
    """The tensor, and the layers before it that sum integers, as --keep_f32 takes them."""
    before = (x.node for x in upstream([by_name(graph)[name]], value_inputs))
    layers = (node.name for node in before if is_heavy(node) and _sums_integers(node))
    return [own.replace(",", "*") for own in dict.fromkeys([*layers, name])]


def _follows_rounding(graph: Graph, name: str) -> bool:
    """Whether the layer that makes this tensor could magnify the ordinary rounding of a heavy layer before it."""
    maker = by_name(graph)[name].node
    moved = maker.inputs[:1] if maker.is_op("Interpolate", "GridSample") else data_inputs(maker)
    starts = maker.outputs if maker.bodies else [x for x in maker.inputs if x not in moved]
    heavy = (x.node for x in upstream(starts, value_inputs, Wiring(graph)) if is_heavy(x.node) and is_float(x.dtype))
    return not all(map(_sums_integers, heavy))


def _sums_integers(node: Node) -> bool:
    """Whether it stands for an integer product or convolution, which must be exact."""

    def operands(maker: Node) -> list[Tensor]:
        return maker.inputs if maker.is_op("Add", "Subtract") else data_inputs(maker)

    def is_whole(x: Tensor) -> bool:
        if x.node.type == "Convert":
            return not is_float(x.node.inputs[0].dtype)
        return x.value is not None and bool((x.value % 1 == 0).all())

    return all(is_whole(x) for x in upstream(node.inputs, operands) if not operands(x.node))
