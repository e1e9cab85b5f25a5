"""Writes a graph as IR v11."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import BinaryIO

from mo.back.layer_form import can_be_marked, layer_form
from mo.back.markup import element, elements, rt_info, text
from mo.back.names import Names
from mo.back.provenance import model_info
from mo.back.weights import Storage, store_weights
from mo.error import located
from mo.graph.dim import Shape
from mo.graph.graph import Graph, Node
from mo.graph.node import Body
from mo.graph.port import Tensor
from mo.graph.rt_info import PRECISE_MARKS, WORKAROUND_MARK, Element, attribute
from mo.graph.types import DType, ir_name

_PRECISIONS = {"f16": "FP16", "f32": "FP32", "f64": "FP64", "boolean": "BOOL", "u1": "BIN", "dynamic": "UNSPECIFIED"}
_DECOMPRESSION = f'<data destination_type="f32"/>{rt_info([attribute("decompression")])}'


def write_ir(graph: Graph, weights_file: BinaryIO) -> tuple[bytes, Storage]:
    """Stream the weights into `weights_file`. Returns the XML, and where each constant is."""
    graph.meta.source_files.check()
    constants = [node for part in graph.with_bodies() for node in part.clean_up() if node.type == "Const"]
    names = Names(graph)
    storage = store_weights(constants, weights_file)
    graph.meta.source_files.check()
    content, _ = _GraphWriter(names, storage).write(graph)
    content += rt_info(model_info(graph))
    content += elements(graph.meta.extra_xml)
    net = element("net", {"name": graph.name, "version": 11}, f"\n{content}\n")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{net}\n'.encode(), storage


class _GraphWriter:
    """Writes one graph or body. Port ids count a layer's inputs from 0, and go on through its outputs."""

    def __init__(self, names: Names, storage: Storage) -> None:
        self._names, self._storage = names, storage
        self._layers: list[str] = []
        self._edges: list[str] = []
        self._sources: dict[Tensor, str] = {}
        self._results: dict[Tensor, list[Node]] = {}

    def write(self, graph: Graph) -> tuple[str, dict[Node, int]]:
        """The layers and edges, and each node's layer id."""
        ids = {}
        for result in graph.results:
            self._results.setdefault(result.inputs[0], []).append(result)
        for node in graph.clean_up():
            ids[node] = len(self._layers)
            try:
                self._write_const(node) if node.type == "Const" else self._write_node(node)
            except Exception as error:
                raise located(error, node.describe()) from error
        return f"<layers>\n{''.join(self._layers)}</layers>\n<edges>\n{''.join(self._edges)}</edges>\n", ids

    def _write_node(self, node: Node) -> None:
        id, inputs = len(self._layers), [source for source in node.inputs if source is not None]
        type, version, attributes, outputs = layer_form(node)
        content = (element("data", attributes) if attributes else "") + _notes(node)
        if inputs:
            ports = [_port(idx, source.dtype, source.shape) for idx, source in enumerate(inputs)]
            for idx, entries in node.meta.input_rt_info.items():
                ports[idx : idx + 1] = [_annotated(port, entries) for port in ports[idx : idx + 1]]
            content += f"<input>{''.join(ports)}</input>"
            for idx, source in enumerate(inputs):
                self._edges.append(f'<edge {self._sources[source]} to-layer="{id}" to-port="{idx}"/>\n')
        if outputs:
            content += f"<output>{''.join([self._output(x, id, len(inputs) + x.idx) for x in outputs])}</output>"
        if node.bodies:
            content += "".join([self._body(tag, body, len(inputs)) for tag, body in node.bodies.items()])
        names = node.type == "Result" and self._names.of_tensor(inputs[0], node.get("output_names", []))
        self._add_layer(node.name, type, version, content, f' output_names="{names}"' if names else "")

    def _write_const(self, node: Node) -> None:
        id, tensor, stored = len(self._layers), node.output, self._storage[node]
        content = (
            f'<data element_type="{ir_name(stored.dtype)}" shape="{",".join(map(str, tensor.dims))}" '
            f'offset="{stored.offset}" size="{stored.size}"/>{_notes(node)}'
        )
        if stored.dtype == tensor.dtype:
            self._add_layer(node.name, "Const", "opset1", f"{content}<output>{self._output(tensor, id, 0)}</output>")
            return
        port = _port(0, stored.dtype, tensor.shape)
        self._add_layer(f"{node.name}/compressed", "Const", "opset1", f"{content}<output>{port}</output>")
        self._edges.append(f'<edge from-layer="{id}" from-port="0" to-layer="{id + 1}" to-port="0"/>\n')
        ports = f"<input>{port}</input><output>{self._output(tensor, id + 1, 1)}</output>"
        self._add_layer(node.name, "Convert", "opset1", _DECOMPRESSION + ports)

    def _add_layer(self, name: str, type: str, version: str, content: str, extra: str = "") -> None:
        head = f'id="{len(self._layers)}" name="{self._names.of_layer(name)}" {_kind(type, version)}{extra}'
        self._layers.append(f"<layer {head}>{content}</layer>\n")

    def _output(self, tensor: Tensor, layer: int, id: int) -> str:
        self._sources[tensor] = f'from-layer="{layer}" from-port="{id}"'
        port, names = _port(id, tensor.dtype, tensor.shape), tensor.names
        entries = tensor.node.meta.output_rt_info.get(tensor.idx, ())
        for result in self._results.get(tensor, ()):
            names = [*names, *result.get("output_names", ())]
            entries = [*entries, *result.meta.tensor_rt_info]
        if names and (listed := self._names.of_tensor(tensor, names)):
            port = port.replace(">", f' names="{listed}">', 1)
        return _annotated(port, entries) if entries else port

    def _body(self, tag: str, body: Body, first_output: int) -> str:
        content, ids = _GraphWriter(self._names, self._storage).write(body.graph)
        links = [("input", link.port, link) for link in body.inputs]
        links += [("output", link.port + first_output if link.port >= 0 else -1, link) for link in body.outputs]
        port_map = "".join(
            element(side, {"external_port_id": port, "internal_layer_id": ids[link.node], **link.attrs})
            for side, port, link in links
        )
        edges = "".join(element("edge", {"from-layer": ids[a], "to-layer": ids[b]}) for a, b in body.back_edges)
        back_edges = element("back_edges", {}, edges) if tag == "body" else ""
        return element(tag.replace("body", "port_map"), {}, port_map) + back_edges + element(tag, {}, f"\n{content}")


def _notes(node: Node) -> str:
    meta = node.meta
    entries = list(meta.rt_info)
    if meta.precise and can_be_marked(node) and not any(entry.key in PRECISE_MARKS for entry in entries):
        entries.append(attribute(PRECISE_MARKS[0]))
    if meta.workarounds:
        entries.append(attribute(WORKAROUND_MARK, value=",".join(meta.workarounds)))
    return rt_info(entries) + elements(meta.extra_xml) if entries or meta.extra_xml else ""


def _annotated(port: str, entries: Iterable[Element]) -> str:
    return f"{port.removesuffix('</port>')}{rt_info(entries)}</port>"


@lru_cache(maxsize=1024)
def _kind(type: str, version: str) -> str:
    return f'type="{text(type)}" version="{text(version)}"'


@lru_cache(maxsize=1024)
def _port(id: int, dtype: DType, shape: Shape | None) -> str:
    name = ir_name(dtype)
    dims = "".join(f"<dim>{size if isinstance(size, int) else -1}</dim>" for size in shape or ())
    return f'<port id="{id}" precision="{_PRECISIONS.get(name, name.upper())}">{dims}</port>'
