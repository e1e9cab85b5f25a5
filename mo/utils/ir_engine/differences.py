"""What differs between two graphs, whatever their ids, layer names and layer order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from mo.graph.graph import Graph, Node
from mo.graph.node import Body
from mo.graph.port import Tensor
from mo.graph.types import STRING, U8, Array, is_float, is_opaque, short_name
from mo.graph.weights import load, release
from mo.utils.ir_engine.layers import Layer, layers_behind
from mo.utils.ir_engine.matching import pair_layers

_CHUNK_ELEMENTS = 1 << 18


class Difference(NamedTuple):
    """`node` is in the graph and `reference` in the reference. An added layer has no `reference`, and so on.

    kind  added, removed, type, attribute, shape, element type, weights, wiring or interface
    """

    kind: str
    node: Node | None
    reference: Node | None
    detail: str

    def __str__(self) -> str:
        node: Any = self.node or self.reference
        return f"{node['type']} '{node.name}': {self.detail}"


def differences(
    graph: Graph,
    reference: Graph,
    rtol: float = 1e-5,
    atol: float = 1e-8,
    names: bool = True,
    ends: tuple[Node, Node] | None = None,
) -> list[Difference]:
    """The differences, from the inputs on. Float weights may differ by `atol + rtol * |reference|`.

    With `names`, inputs and outputs are paired by their names and must keep them; otherwise by their order.
    With `ends`, only those two nodes and what lies upstream of them are compared.
    """
    return _Comparison(rtol, atol).of_graphs(graph, reference, names, ends)


class _Comparison:
    def __init__(self, rtol: float, atol: float) -> None:
        self.rtol, self.atol = rtol, atol
        self.verdicts: dict[tuple[Tensor, Tensor], str | None] = {}

    def of_graphs(
        self, graph: Graph, reference: Graph, names: bool, ends: tuple[Node, Node] | None = None
    ) -> list[Difference]:
        if ends:
            for end in ends:
                end.refresh()
            ours, theirs = (layers_behind([end]) for end in ends)
            inputs = ([node for node in side if node.type == "Parameter"] for side in (ours, theirs))
            paired = dict([ends, *zip(*inputs, strict=False)])
        else:
            for node in (*graph.ordered(), *reference.ordered()):
                node.refresh()
            paired = _pair_ends(graph.results, reference.results, names)
            paired |= _pair_ends(graph.parameters, reference.parameters, names)
            ours = layers_behind([*paired, *graph.results, *graph.sinks, *graph.parameters])
            theirs = layers_behind([*paired.values(), *reference.results, *reference.sinks, *reference.parameters])
        pairs = pair_layers([*ours.values()], [*theirs.values()], {ours[a]: theirs[b] for a, b in paired.items()})
        kept = set(pairs.values())
        found = list(_interface(graph, reference, paired)) if names and not ends else []
        for node, layer in ours.items():
            if other := pairs.get(layer):
                found += [Difference(kind, node, other.node, text) for kind, text in self.of_layers(layer, other)]
                found += [Difference("wiring", node, other.node, text) for text in _wiring(layer, other, pairs, kept)]
                found += self.of_bodies(node, other.node)
            else:
                found.append(Difference("added", node, None, "is not in the reference"))
        lost = [node for node, layer in theirs.items() if layer not in kept]
        return found + [Difference("removed", None, node, "is only in the reference") for node in lost]

    def of_layers(self, layer: Layer, other: Layer) -> Iterator[tuple[str, str]]:
        if layer.type != other.type:
            yield "type", f"the reference has {other.node['type']} here"
            return
        ours, theirs = layer.attributes, other.attributes
        for key in ours | theirs:
            if ours.get(key) != theirs.get(key):
                yield "attribute", f"{key} is {_show(ours.get(key))}, not {_show(theirs.get(key))}"
        for x, y, shape, wanted in zip(
            layer.node.outputs, other.node.outputs, layer.shapes, other.shapes, strict=False
        ):
            if x.dtype != y.dtype or shape != wanted:
                kind = "element type" if shape == wanted else "shape"
                yield kind, f"output {x.idx} is {x.signature}, not {y.signature}"
        for idx, x in layer.constants.items():
            if constant := other.constants.get(idx):
                if x.dtype != constant.dtype:
                    yield (
                        "element type",
                        f"input {idx} is stored as {short_name(x.dtype)}, not {short_name(constant.dtype)}",
                    )
                if (x, constant) not in self.verdicts:
                    self.verdicts[x, constant] = self.of_weights(x, constant)
                if verdict := self.verdicts[x, constant]:
                    yield "weights", f"the constant at input {idx} {verdict}"

    def of_weights(self, x: Tensor, y: Tensor) -> str | None:
        if x.shape != y.shape:
            return f"is {x.signature}, not {y.signature}"
        a, b = _values(x.constant), _values(y.constant)
        if a.shape != b.shape or STRING in (a.dtype, b.dtype):
            return None if np.array_equal(a, b) else "differs"
        count, largest = 0, 0.0
        for p, q in zip(_chunks(a), _chunks(b), strict=True):
            if p.dtype != q.dtype or not np.array_equal(p.view(U8), q.view(U8)):
                wide, wanted = p.astype(np.float64), q.astype(np.float64)
                wrong = ~np.isclose(wide, wanted, self.rtol, self.atol, equal_nan=True) if is_float(p.dtype) else p != q
                count += int(wrong.sum())
                largest = np.abs(wide[wrong] - wanted[wrong]).max(initial=largest)
        if count and a.size <= 8:
            return f"is {np.array2string(a, separator=', ')}, not {np.array2string(b, separator=', ')}".replace(
                "\n", ""
            )
        return f"differs in {count} of {a.size} values, by up to {largest:.3g}" if count else None

    def of_bodies(self, node: Node, other: Node) -> Iterator[Difference]:
        for tag, body in (node.bodies or {}).items():
            if counterpart := (other.bodies or {}).get(tag):
                if _port_map(body) != _port_map(counterpart):
                    yield Difference("wiring", node, other, f"its {tag} is tied to it differently")
                for found in self.of_graphs(body.graph, counterpart.graph, names=False):
                    yield found._replace(detail=f"{found.detail} (in the {tag} of '{node.name}')")


def _values(constant: Any) -> Array:
    return constant.packed if is_opaque(constant.dtype) else load(constant)


def _chunks(values: Array) -> Iterator[Array]:
    flat = np.ascontiguousarray(values).reshape(-1)
    for start in range(0, flat.size, _CHUNK_ELEMENTS):
        yield flat[start : start + _CHUNK_ELEMENTS]
    release(values)


def _names(end: Node) -> list[str]:
    return end.output.names if end.type == "Parameter" else list(end.get("output_names", ()))


def _pair_ends(ours: Sequence[Node], theirs: Sequence[Node], by_name: bool) -> dict[Node, Node]:
    named = {name: end for end in theirs for name in _names(end)} if by_name else {}
    owners = {named[name]: end for end in ours for name in _names(end) if name in named}
    pairs = {end: other for other, end in owners.items()}
    kept = set(pairs.values())
    rest = zip([end for end in ours if end not in pairs], [end for end in theirs if end not in kept], strict=False)
    return pairs | dict(rest)


def _interface(graph: Graph, reference: Graph, paired: dict[Node, Node]) -> Iterator[Difference]:
    for ours, theirs in ((graph.parameters, reference.parameters), (graph.results, reference.results)):
        kept = [end for end in ours if end in paired]
        order = sorted((paired[end] for end in kept), key=theirs.index)
        for end, in_its_place in zip(kept, order, strict=True):
            other = paired[end]
            if set(_names(end)) != set(_names(other)):
                yield Difference("interface", end, other, f"is named {_show(_names(end))}, not {_show(_names(other))}")
            if other is not in_its_place:
                yield Difference(
                    "interface", end, other, f"is at position {ours.index(end)}, not {theirs.index(other)}"
                )


def _wiring(layer: Layer, other: Layer, pairs: dict[Layer, Layer], kept: set[Layer]) -> Iterator[str]:
    """An input from an added or a removed layer is not reported again."""
    if layer.type != other.type:
        return
    if len(layer.sources) != len(other.sources):
        yield f"has {len(layer.sources)} inputs, not {len(other.sources)}"
    for idx, (source, wanted) in enumerate(zip(layer.sources, other.sources, strict=False)):
        if (source and source[0] not in pairs) or (wanted and wanted[0] not in kept):
            continue
        if (source and (pairs[source[0]], source[1])) != wanted:
            yield f"input {idx} reads {_origin(source)}, not {_origin(wanted)}"


def _origin(source: tuple[Layer, int] | None) -> str:
    return f"output {source[1]} of '{source[0].node.name}'" if source else "a constant"


def _port_map(body: Body) -> set[Any]:
    places = {node: place for place, node in enumerate(body.graph.parameters + body.graph.results)}
    links = {(link.port, places[link.node], frozenset((key, str(value)) for key, value in link.attrs.items()))
             for link in body.inputs + body.outputs}  # fmt: skip
    return links | {(places[result], places[parameter]) for result, parameter in body.back_edges}


def _show(values: Sequence[Any] | None) -> str:
    return ",".join(map(str, values)) if values else "nothing"
