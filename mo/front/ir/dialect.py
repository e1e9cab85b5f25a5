"""An IR's layers as source records, and their translation, which changes nothing."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import count
from typing import Any
from xml.etree.ElementTree import Element

from mo.error import Error
from mo.front.common.source import Dialect, Input, Output, Record, Source
from mo.front.common.translation import Translation, translate
from mo.front.common.translators import Translator
from mo.front.ir.constants import Constants
from mo.front.ir.document import Layer, LayerPort, integer, other_children, parse_shape, read_layers, split_names
from mo.front.ir.front_end import FRONT_END
from mo.front.ir.known import exact_attributes, keep_version, namesake
from mo.front.ir.passthrough import as_read, fits, passthrough_class
from mo.graph.dim import Symbol
from mo.graph.graph import Graph, Node
from mo.graph.node import Body, Link
from mo.graph.port import Tensor
from mo.graph.rt_info import PRECISE_MARKS, WORKAROUND_MARK
from mo.graph.types import named
from mo.ops.builder import Builder

DOMAIN = "openvino"
_BODY_TAGS = ("then_body", "else_body", "body")
_LINK_ENDS = ("external_port_id", "internal_layer_id")
_LAYER_PARTS = {"data", "input", "output", "rt_info", "back_edges", "then_port_map", "else_port_map", "port_map",
                *_BODY_TAGS}  # fmt: skip
_MAX_NESTING = 32


@dataclass
class IrSource(Source):
    dialect: IrDialect

    def other_names(self) -> dict[str, str]:
        ports = (port for layer in self.dialect.layers.values() for port in layer.outputs)
        return {name: port.tensor for port in ports for name in port.names}

    def finish(self, graph: Graph) -> None:
        self.dialect.restore_ends(self, graph)

    def ordered(self, nested: bool = False) -> list[Record]:
        """The layers that store a model's state are needed too, though no output reads them."""
        stores = [Output(record.outputs[0], "") for record in self.records if _stores_state(record)]
        return Source.ordered(replace(self, outputs=[*self.outputs, *stores]), nested)


def _stores_state(record: Record) -> bool:
    return record.op.lower() == "assign"


class IrDialect(Dialect):
    """One net or body."""

    front_end = FRONT_END

    def __init__(self, element: Element, constants: Constants, depth: int = 0) -> None:
        if depth > _MAX_NESTING:
            raise Error(f"its bodies are nested more than {_MAX_NESTING} levels deep")
        self.layers, self.constants, self.depth = read_layers(element), constants, depth
        self._ports: dict[str, LayerPort] = {}
        self.notes: dict[str, Any] = {}
        self.parameters: dict[str, Layer] = {}
        self.results: list[tuple[Output, Layer]] = []
        self._checked: Source | None = None
        self._sizes_hold = False

    def source(self, name: str) -> Source:
        self._name_tensors()
        layers = self.layers.values()
        self.parameters = {layer.outputs[0].tensor: layer for layer in layers if layer.type == "Parameter"}
        self.results = [(_output(layer), layer) for layer in layers if layer.type == "Result"]
        records = [
            Record(layer.name, layer.type, [x.tensor for x in layer.sources], [x.tensor for x in layer.outputs], layer,
                   DOMAIN)
            for layer in layers if layer.type not in ("Parameter", "Result")
        ]  # fmt: skip
        for record in filter(_stores_state, records):
            record.outputs = record.outputs or [f"{record.name}/{record.payload.id}/state"]  # old files give it no port
        inputs = [_input(layer) for layer in self.parameters.values()]
        return IrSource(name, inputs, [replace(output) for output, _ in self.results], records, self)

    def _name_tensors(self) -> None:
        """Each tensor goes by its output's name, or else its first name, or else its layer's."""
        layers = self.layers.values()
        shown = {layer.sources[0]: _output_names(layer) for layer in layers if layer.type == "Result"}
        ports = [(port, layer) for layer in layers for port in layer.outputs]
        taken, serials = {""}, count(1)
        for port, layer in sorted(ports, key=lambda pair: (pair[1].type != "Parameter", not pair[0].names)):
            own = layer.name if len(layer.outputs) == 1 else f"{layer.name}:{layer.outputs.index(port)}"
            names = [*(shown.get(port, ()) if layer.type != "Parameter" else ()), *port.names, own]
            name = next((name for name in names if name not in taken), "")
            while name in taken:
                name = f"{own}_{next(serials)}"
            port.tensor, self._ports[name] = name, port
            taken.add(name)

    def stated(self, tensor: str) -> Input | None:
        port = self._ports.get(tensor)
        if port is None or port.dtype is None or not port.dims:
            return None
        return Input(tensor, port.dtype, tuple(Symbol() if size < 0 else size for size in port.dims))

    def find(self, record: Record) -> Translator | None:
        return Translator(DOMAIN, record.op, 0, self._translate) if record.domain == DOMAIN else None

    def attributes(self, record: Record) -> dict[str, Any]:
        return {"value": self.constants.read(record.payload)} if record.op == "Const" else record.payload.data

    def _translate(self, b: Translation, /, *inputs: Tensor, **attributes: Any) -> list[Any]:
        layer: Layer = b.record.payload
        if self._checked is not b.source:
            self._checked, self._sizes_hold = b.source, self._has_stated_sizes(b.source)
        literal = Builder(b.graph, layer.name, simplify=False)
        if layer.type == "Const":
            node = literal.const(attributes["value"], name=layer.name).node
        else:
            node = self._make(literal, layer, inputs)
        node.name = layer.name
        _keep_info(node, layer)
        for name, port, tensor in zip(b.record.outputs, layer.outputs, node.outputs, strict=False):
            # Entered here, so that a tensor without names is not given one. Where the model is cut, an input stands in.
            if b.values.setdefault(name, tensor) is tensor:
                tensor.names = list(port.names)
        return list(node.outputs) or [None]

    def _has_stated_sizes(self, source: Source) -> bool:
        """Whether the inputs are still those for which the file states its layers' sizes."""
        return all(fits(fed.shape, self._ports[fed.origin or fed.tensor].dims) for fed in source.inputs)

    def _make(self, b: Builder, layer: Layer, inputs: tuple[Tensor, ...]) -> Node:
        stated = as_read(layer, inputs) if self._sizes_hold else None
        bodies = {tag: self._body(b.graph, layer, tag, stated is not None) for tag in _BODY_TAGS
                  if layer.element.find(tag) is not None}  # fmt: skip
        definition = namesake(layer)
        if definition and not bodies and (attrs := exact_attributes(definition, layer, inputs)) is not None:
            decompresses = any(entry.key == "decompression" for entry in layer.rt_info)
            try:
                b.annotated(foldable=not decompresses).make(definition, *inputs, **attrs)
                keep_version(b.created[-1], layer)
                return b.created[-1]
            except Error:
                if stated is None or not any(port.dims for port in layer.outputs):
                    raise  # otherwise the file's writer has inferred this layer, so the runtime takes more than we do
        b.make(passthrough_class(layer), *inputs, layer=layer, data=dict(layer.data), as_read=stated,
               bodies=bodies or None)  # fmt: skip
        return b.created[-1]

    def _body(self, outer: Graph, layer: Layer, tag: str, sizes_hold: bool) -> Body:
        dialect = IrDialect(layer.element.findall(tag)[0], self.constants, self.depth + 1)
        source, graph = dialect.source(tag), Graph(outer)
        if not sizes_hold:  # the runtime gives a body the sizes of what it is fed
            for fed in source.inputs:
                fed.shape = fed.shape and tuple(Symbol() for _ in fed.shape)
        translate(source, graph)
        ends = [*dialect.parameters.values(), *(result for _, result in dialect.results)]
        nodes = {end.id: node for end, node in zip(ends, graph.parameters + graph.results, strict=True)}

        def end(element: Element, key: str, type: str) -> Node:
            if (id := integer(element, key)) not in nodes or nodes[id].type != type:
                raise Error(f"its {tag} has no {type} with the id {id}")
            return nodes[id]

        def links(side: str) -> list[Link]:
            entries = layer.element.findall(f"{tag.replace('body', 'port_map')}/{side}")
            ids = [integer(entry, "external_port_id") for entry in entries]
            # The runtime takes an input's id as its position, and the outputs in the order of their ids.
            order = list(range(len(layer.inputs))) if side == "input" else sorted({id for id in ids if id >= 0})
            if any(id >= 0 and id not in order for id in ids):
                raise Error(f"the port map of its {tag} names an input that it does not have")
            if side == "output" and len(order) > len(layer.outputs):
                raise Error(f"the port map of its {tag} names more outputs than it has")
            type = "Parameter" if side == "input" else "Result"
            return [
                Link(order.index(id) if id >= 0 else -1, end(entry, "internal_layer_id", type),
                     {key: value for key, value in entry.items() if key not in _LINK_ENDS})
                for id, entry in zip(ids, entries, strict=True)
            ]  # fmt: skip

        edges = [
            (end(edge, "from-layer", "Result"), end(edge, "to-layer", "Parameter"))
            for edge in layer.element.iterfind("back_edges/edge")
        ]
        return Body(graph, links("input"), links("output"), edges)

    def restore_ends(self, source: Source, graph: Graph) -> None:
        """Give the inputs and outputs that are still the file's own all that it says about them."""
        for key, entries in self.notes.items():
            setattr(graph.meta, key, [*entries, *getattr(graph.meta, key)])
        nodes = {node.id: node for node in graph.parameters}
        for fed in source.inputs:
            if (layer := self.parameters.get(fed.tensor)) and (node := nodes.get(fed.tensor)):
                node.name, node.output.names = layer.name, list(fed.names)
                _keep_info(node, layer)
        unclaimed = list(self.results)
        for output, node in zip(source.outputs, graph.results, strict=False):
            if pair := next((pair for pair in unclaimed if pair[0] == output), None):
                unclaimed.remove(pair)
                _restore_result(node, pair[1])
            elif port := self._ports.get(output.tensor):
                node.output_names = list(dict.fromkeys([*node.output_names, *port.names]))


def _input(layer: Layer) -> Input:
    if "element_type" not in layer.data:
        raise Error(f"the input '{layer.name}' has no element_type")
    port = layer.outputs[0]
    return Input(
        port.tensor, named(layer.data["element_type"]), parse_shape(layer.data.get("shape", "")), [*port.names]
    )


def _output_names(result: Layer) -> list[str]:
    return split_names(result.element.get("output_names", "")) or result.sources[0].names


def _output(result: Layer) -> Output:
    port: LayerPort = result.sources[0]
    return Output(port.tensor, next(iter(_output_names(result)), port.tensor))


def _keep_info(node: Node, layer: Layer) -> None:
    marks = {entry.key: entry for entry in layer.rt_info}
    made_by = marks[WORKAROUND_MARK].attrs.get("value", "") if WORKAROUND_MARK in marks else ""
    node.annotate(
        precise=not marks.keys().isdisjoint(PRECISE_MARKS),
        workarounds=tuple(made_by.replace(",", " ").split()),
        rt_info=tuple(entry for entry in layer.rt_info if entry.key not in (WORKAROUND_MARK, PRECISE_MARKS[0])),
        extra_xml=tuple(other_children(layer.element, _LAYER_PARTS)),
        input_rt_info={idx: port.rt_info for idx, port in enumerate(layer.inputs) if port.rt_info},
        output_rt_info={idx: port.rt_info for idx, port in enumerate(layer.outputs) if port.rt_info},
    )


def _restore_result(node: Node, layer: Layer) -> None:
    node.name, node.output_names = layer.name, list(_output_names(layer))
    _keep_info(node, layer)
    (tensor,) = node.inputs
    entries = tensor.node.meta.output_rt_info.get(tensor.idx, ())
    if layouts := [entry for entry in entries if entry.key == "layout"]:
        node.annotate(tensor_rt_info=layouts)  # an output's layout must outlive its producer
