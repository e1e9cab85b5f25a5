"""Has NNCF place the quantizers, find their ranges and correct the biases, and reads that off its result.

Only numbers come back. So the graph keeps its names, marks and symbols, and any part of the proposal can be declined.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple
from unittest import mock

import numpy as np

from mo.error import Error
from mo.front.common.runner import complaint
from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import F32, Array
from mo.middle.driver import announce
from mo.middle.matching import with_constant
from mo.ops.builder import Builder

from ..running import as_openvino
from .quiet_nncf import quiet_nncf
from .smoothing import smoothed_weights
from .trials import Values, trial


class Range(NamedTuple):
    low: Array
    high: Array
    levels: int


class Quantizer(NamedTuple):
    """Rounds the tensor that these ports read, after dividing it by any `factors`."""

    ports: list[InPort]
    range: Range
    factors: Array | None


class Proposal(NamedTuple):
    """`weights` and `biases` are by layer. A bias comes with the port that reads it."""

    quantizers: list[Quantizer]
    weights: dict[Node, Range]
    biases: dict[Node, tuple[InPort, Array]]


def propose(
    graph: Graph, layers: Sequence[Node], factors: Mapping[Node, Array], feeds: Sequence[Values], is_transformer: bool
) -> Proposal:
    nodes = {f"node#{place}": node for place, node in enumerate(graph.ordered()) if node.type != "Const"}
    narrow = set(layers)
    ignored = [name for name, node in nodes.items() if node not in narrow and _is_left_alone(node)]
    with trial(graph), _renamed(nodes):
        _smooth(graph, factors)
        with as_openvino(graph) as model:
            ops = _quantized(model, feeds, ignored, is_transformer).get_ordered_ops()
            twins = {nodes[name]: op for op in ops if (name := op.get_friendly_name()) in nodes}
            return _read(twins, narrow, factors)


@contextmanager
def _renamed(nodes: Mapping[str, Node]) -> Iterator[None]:
    """The writer alters names that repeat or that XML cannot hold. These come back as they are."""
    before = {node: node.name for node in nodes.values()}
    for name, node in nodes.items():
        node.name = name
    try:
        yield
    finally:
        for node, name in before.items():
            node.name = name


def _is_left_alone(node: Node) -> bool:
    """Attention gains next to no time in int8, and its queries and keys lose much."""
    if node.type == "Gather":
        return node.inputs[0].constant is not None
    return node.meta.precise or bool(node.definition.weight_ports) or node.type == "ScaledDotProductAttention"


def _smooth(graph: Graph, factors: Mapping[Node, Array]) -> None:
    scaled: dict[Tensor, Tensor] = {}
    for layer, own in factors.items():
        b, x = Builder(graph, "smoothing"), layer.inputs[0]
        if x not in scaled:
            scaled[x] = b.Multiply(x, (1 / own).astype(x.dtype))
        layer.input_ports[0].set_source(scaled[x])
        layer.input_ports[1].set_source(b.const(smoothed_weights(layer, own), x.dtype))
    graph.clean_up()


class _Announced:
    """Feeds that report the progress of whoever goes through them."""

    def __init__(self, feeds: Sequence[Values]) -> None:
        self._feeds = feeds

    def __len__(self) -> int:
        return len(self._feeds)

    def __iter__(self) -> Iterator[list[Array]]:
        for place, feed in enumerate(self._feeds):
            announce(f"calibrating, sample {place + 1} of {len(self._feeds)}")
            yield list(feed)


def _quantized(model: Any, feeds: Sequence[Values], ignored: list[str], is_transformer: bool) -> Any:
    announce("placing the quantizers")
    # NNCF would quantize the branches of an If too, and fail on one that no sample takes.
    with quiet_nncf() as nncf, mock.patch("nncf.openvino.quantization.quantize_model.get_number_if_op", lambda _: 0):
        scope = getattr(nncf, "Scope", nncf.IgnoredScope)  # its name from NNCF 3.5 on
        settings = nncf.AdvancedQuantizationParameters(
            # The default, the mean of each sample's extremes, clips the rare outliers on which models rely.
            activations_range_estimator_params=nncf.quantization.range_estimator.RangeEstimatorParametersSet.MINMAX,
            smooth_quant_alphas=nncf.AdvancedSmoothQuantParameters(matmul=-1),
            disable_bias_correction=is_transformer,
            backend_params={"compress_weights": False},
        )
        try:
            return nncf.quantize(
                model,
                nncf.Dataset(_Announced(feeds)),
                subset_size=len(feeds),
                model_type=nncf.ModelType.TRANSFORMER if is_transformer else None,
                ignored_scope=scope(names=ignored, validate=False),
                advanced_parameters=settings,
            )
        except Exception as error:
            raise Error(f"NNCF cannot calibrate the model: {complaint(error)}") from error


def _read(twins: Mapping[Node, Any], layers: set[Node], factors: Mapping[Node, Array]) -> Proposal:
    """`twins` has NNCF's op for each node."""
    quantizers, weights, own = dict[str, Quantizer](), dict[Node, Range](), {op.get_name() for op in twins.values()}
    for node, twin in twins.items():
        for port, source in zip(node.input_ports, twin.input_values(), strict=False):
            op = source.get_node()
            if op.get_type_name() != "FakeQuantize" or op.get_name() in own:
                continue
            limits = Range(_value(op.input_value(1)), _value(op.input_value(2)), op.get_levels())
            if node in layers and port.idx == 1:
                weights[node] = limits
            elif node.inputs[port.idx].constant is None:
                quantizers.setdefault(op.get_name(), Quantizer([], limits, factors.get(node))).ports.append(port)
    biases = {layer: bias for layer in weights if (bias := _corrected_bias(layer, twins))}
    return Proposal(list(quantizers.values()), weights, biases)


def _corrected_bias(layer: Node, twins: Mapping[Node, Any]) -> tuple[InPort, Array] | None:
    for add in (port.node for port in layer.output.readers if port.node.type == "Add"):
        if (pair := with_constant(add)) and (before := pair[1].value) is not None:
            port = add.input_ports[add.inputs.index(pair[1])]
            source = twins[add].input_value(port.idx)
            if source.get_node().get_type_name() == "Constant" and not np.array_equal(bias := _value(source), before):
                return (port, bias) if np.isfinite(bias).all() else None
    return None


def _value(source: Any) -> Array:
    op = source.get_node()
    return _value(op.input_value(0)) if op.get_type_name() == "Convert" else np.array(op.get_data(), F32)
