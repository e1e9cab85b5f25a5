"""Sorts a proposal into the groups of layers that go to int8 together, and puts a group into the graph."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from networkx.utils import UnionFind

from mo.error import Error
from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import F32, I8, Array
from mo.graph.walk import carries_data, downstream
from mo.middle.driver import run_passes
from mo.ops.builder import Builder

from ...cpu_plugin.passes import WORKAROUNDS
from ...middle.quantization_lowering import lower_quantization
from .layers import weights_of
from .proposal import Proposal, Quantizer, Range
from .smoothing import smoothed_weights


@dataclass(eq=False)
class Group:
    """Layers that share quantizers, with all that changes for them. `codes` has each layer's codes and scales."""

    quantizers: list[Quantizer] = field(default_factory=list)
    codes: dict[Node, tuple[Array, Array]] = field(default_factory=dict)
    biases: dict[InPort, Array] = field(default_factory=dict)


def make_groups(proposal: Proposal, factors: Mapping[Node, Array]) -> list[Group]:
    """Quantizers that feed no layer are dropped. They would round residual branches, gates, boxes and scores, and the
    runtime is as fast without them.
    """
    layers = proposal.weights
    kept = [q._replace(ports=list(filter(_may_round, q.ports))) for q in proposal.quantizers]
    rounded = {port for quantizer in kept for port in quantizer.ports}
    fed = [(quantizer, own) for quantizer in kept if (own := _layers_fed(quantizer, layers, rounded))]
    linked: UnionFind[Node] = UnionFind()
    for _, own in fed:
        linked.union(*own)
    groups, coded = dict[Node, Group](), dict[tuple[Tensor, tuple[int, ...]], tuple[Array, Array]]()
    for layer in filter(set(linked).__contains__, layers):
        group, key = groups.setdefault(linked[layer], Group()), (layer.inputs[1], layers[layer].high.shape)
        group.codes[layer] = coded[key] = coded.get(key) or _codes(layer, layers[layer], factors.get(layer))
        group.biases.update([proposal.biases[layer]] if layer in proposal.biases else [])
    for quantizer, own in fed:
        _check_finite(quantizer)
        groups[linked[own[0]]].quantizers.append(quantizer)
    return list(groups.values())


def with_weights_only(group: Group) -> Group | None:
    """The group with its activations in floats. The runtime keeps only a matrix product's weights narrow then."""
    if any(layer.type != "MatMul" for layer in group.codes):
        return None
    codes = {}
    for layer in group.codes:
        peaks = np.abs(weights_of(layer)).max(int(layer.transpose_b), keepdims=True)
        codes[layer] = _codes(layer, Range(-peaks, peaks, 255), None)
    return Group(codes=codes)


def _may_round(port: InPort) -> bool:
    return not port.node.is_op("ShapeOf", "Result") and not port.node.meta.precise


def _layers_fed(quantizer: Quantizer, layers: Collection[Node], rounded: Collection[InPort]) -> list[Node]:
    def keeps_codes(port: InPort) -> bool:
        return carries_data(port) or port.node.is_op("MaxPool", "ReduceMax", "Interpolate", "Relu")

    moved = [x for port in quantizer.ports if keeps_codes(port) for x in port.node.outputs]
    later = downstream(moved, lambda port: port not in rounded and keeps_codes(port))
    ports = [*quantizer.ports, *(port for port in later if port not in rounded)]
    return [port.node for port in ports if port.node in layers and port.idx == 0]


def _source(port: InPort) -> Tensor:
    return port.node.inputs[port.idx]


def _check_finite(quantizer: Quantizer) -> None:
    if not np.isfinite(quantizer.range.high - quantizer.range.low).all():
        raise Error(f"the samples make '{_source(quantizer.ports[0]).label}' NaN or infinite")


def _codes(layer: Node, limits: Range, factors: Array | None) -> tuple[Array, Array]:
    steps, dtype = (limits.high - limits.low) / (limits.levels - 1), layer.inputs[1].dtype
    if not np.isfinite(steps).all():
        raise Error(f"the weights of '{layer.name}' hold NaN or infinity")
    scale = np.maximum(steps.astype(dtype), np.finfo(dtype).smallest_subnormal)
    codes = smoothed_weights(layer, factors) / scale.astype(F32)
    return np.clip(np.rint(codes, out=codes), -127, 127, out=codes).astype(I8), scale


def _narrow_sources(graph: Graph, group: Group) -> dict[InPort, Tensor]:
    """What ports read once the group is in int8."""
    sources: dict[InPort, Tensor] = {}
    for quantizer in group.quantizers:
        x, (low, high, levels) = _source(quantizer.ports[0]), quantizer.range
        b, limits = Builder(graph, x.node.name), [low.astype(x.dtype), high.astype(x.dtype)]
        if quantizer.factors is not None:
            x = b.Multiply(x, (1 / quantizer.factors).astype(x.dtype))
        sources |= dict.fromkeys(quantizer.ports, b.FakeQuantize(x, *2 * list(map(b.const, limits)), levels=levels))
    for layer, (codes, scale) in group.codes.items():
        b = Builder(graph, name := layer.inputs[1].node.name)
        sources[layer.input_ports[1]] = b.Dequantize(b.const(codes, name=name), scale)
    for port, bias in group.biases.items():
        sources[port] = Builder(graph).const(bias, _source(port).dtype, _source(port).node.name)
    return sources


def install(graph: Graph, groups: Sequence[Group]) -> None:
    for group in groups:
        for port, source in _narrow_sources(graph, group).items():
            port.set_source(source)
    _finish(graph)


def install_with_switches(graph: Graph, groups: Sequence[Group]) -> None:
    """Compute each group both ways. A new last input has a boolean for each, which chooses int8."""
    b = Builder(graph, "switch")
    switches = b.parameter(graph.unique_id("switches"), np.dtype(bool), (len(groups),))
    for place, group in enumerate(groups):
        is_on, sources = b.Gather(switches, place, 0), _narrow_sources(graph, group)
        for port, source in sources.items():
            if port.node not in group.codes:
                port.set_source(b.Select(is_on, source, _source(port)))
        for layer in group.codes:
            readers = list(layer.output.readers)
            twin = b.rebuild(layer, *(sources.get(port, _source(port)) for port in layer.input_ports))
            graph.replace(layer.output, b.Select(is_on, twin, layer.output), readers)
    _finish(graph)


def _finish(graph: Graph) -> None:
    """Some of the plugin's faults show only beside a FakeQuantize, so its work-arounds must look again."""
    run_passes(graph, graph.stage, [lower_quantization, *WORKAROUNDS], graph.graph["cmd_params"].disable_passes)
