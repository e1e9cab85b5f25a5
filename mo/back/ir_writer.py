"""Writes a graph as IR v11."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, BinaryIO

import numpy as np

from mo import __version__
from mo.back.weights import WeightsWriter
from mo.error import located
from mo.graph.dim import Shape
from mo.graph.graph import Graph, Node
from mo.graph.node import Body
from mo.graph.port import Tensor
from mo.graph.types import DType, ir_name

_ESCAPES = {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;", ord('"'): "&quot;"}
_ESCAPES |= {code: f"&#{code};" for code in range(1, 32)}
_PRECISIONS = {"f16": "FP16", "f32": "FP32", "f64": "FP64", "boolean": "BOOL"}
_DECOMPRESSION = '<rt_info><attribute name="decompression" version="0"/></rt_info>'


def write_ir(graph: Graph, weights_file: BinaryIO) -> bytes:
    """Stream the weights into `weights_file`, and return the XML."""
    content, _ = _GraphWriter(WeightsWriter(weights_file)).write(graph)
    info = f'<rt_info><mo_version value="{__version__}"/></rt_info>'
    net = _element("net", {"name": graph.name, "version": 11}, f"\n{content}{info}\n")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{net}\n'.encode()


class _GraphWriter:
    """Writes one graph or body. Port ids count a layer's inputs from 0, and go on through its outputs."""

    def __init__(self, weights: WeightsWriter) -> None:
        self._weights = weights
        self._layers: list[str] = []
        self._edges: list[str] = []
        self._sources: dict[Tensor, str] = {}

    def write(self, graph: Graph) -> tuple[str, dict[Node, int]]:
        """The layers and edges, and each node's layer id."""
        ids = {}
        for node in graph.clean_up():
            ids[node] = len(self._layers)
            try:
                self._write_const(node) if node.type == "Const" else self._write_node(node)
            except OSError:
                raise
            except Exception as error:
                raise located(error, node.describe()) from error
        return f"<layers>\n{''.join(self._layers)}</layers>\n<edges>\n{''.join(self._edges)}</edges>\n", ids

    def _write_node(self, node: Node) -> None:
        id, inputs = len(self._layers), [source for source in node.inputs if source is not None]
        attributes = node.definition.ir_attributes(node)
        content = _element("data", attributes) if attributes else ""
        if inputs:
            content += f"<input>{''.join([_port(idx, x.dtype, x.shape) for idx, x in enumerate(inputs)])}</input>"
            for idx, source in enumerate(inputs):
                self._edges.append(f'<edge {self._sources[source]} to-layer="{id}" to-port="{idx}"/>\n')
        if node.outputs:
            content += f"<output>{''.join([self._output(x, id, len(inputs) + x.idx) for x in node.outputs])}</output>"
        for tag, body in (node.bodies or {}).items():
            content += self._body(tag, body, len(inputs))
        names = f' output_names="{_names(node.output_names)}"' if node.get("output_names") else ""
        self._add_layer(node.name, node["type"], node.version, content, names)

    def _write_const(self, node: Node) -> None:
        id, tensor = len(self._layers), node.output
        stored = self._weights.store(tensor.constant, node.get("compressible", False))  # type: ignore[arg-type]
        data = f'<data element_type="{ir_name(stored.dtype)}" shape="{_text(tensor.shape)}" '
        data += f'offset="{stored.offset}" size="{stored.size}"/>'
        if stored.dtype == tensor.dtype:
            self._add_layer(node.name, "Const", "opset1", f"{data}<output>{self._output(tensor, id, 0)}</output>")
            return
        port = _port(0, stored.dtype, tensor.shape)
        self._add_layer(f"{node.name}/compressed", "Const", "opset1", f"{data}<output>{port}</output>")
        self._edges.append(f'<edge from-layer="{id}" from-port="0" to-layer="{id + 1}" to-port="0"/>\n')
        ports = f"<input>{port}</input><output>{self._output(tensor, id + 1, 1)}</output>"
        self._add_layer(node.name, "Convert", "opset1", f'<data destination_type="f32"/>{_DECOMPRESSION}{ports}')

    def _add_layer(self, name: str, type: str, version: str, content: str, extra: str = "") -> None:
        head = f'id="{len(self._layers)}" name="{_text(name)}" type="{_text(type)}" version="{_text(version)}"{extra}'
        self._layers.append(f"<layer {head}>{content}</layer>\n")

    def _output(self, tensor: Tensor, layer: int, port: int) -> str:
        self._sources[tensor] = f'from-layer="{layer}" from-port="{port}"'
        names = list(tensor.names) if tensor.constant is None else []
        for reader in tensor.readers:
            if reader.node.type == "Result":
                names += reader.node.get("output_names", ())
        text = _port(port, tensor.dtype, tensor.shape)
        return text.replace(">", f' names="{_names(names)}">', 1) if names else text

    def _body(self, tag: str, body: Body, first_output: int) -> str:
        content, ids = _GraphWriter(self._weights).write(body.graph)
        links = [("input", link.port, link) for link in body.inputs]
        links += [("output", link.port + first_output if link.port >= 0 else -1, link) for link in body.outputs]
        port_map = "".join(
            _element(side, {"external_port_id": port, "internal_layer_id": ids[link.node], **link.attrs})
            for side, port, link in links
        )
        edges = "".join(_element("edge", {"from-layer": ids[a], "to-layer": ids[b]}) for a, b in body.back_edges)
        back_edges = _element("back_edges", {}, edges) if tag == "body" else ""
        return _element(tag.replace("body", "port_map"), {}, port_map) + back_edges + _element(tag, {}, f"\n{content}")


@lru_cache(maxsize=1024)
def _port(id: int, dtype: DType, shape: Shape | None) -> str:
    name = ir_name(dtype)
    dims = "".join(f"<dim>{size if isinstance(size, int) else -1}</dim>" for size in shape or ())
    return f'<port id="{id}" precision="{_PRECISIONS.get(name, name.upper())}">{dims}</port>'


def _names(names: list[str]) -> str:
    return ",".join([_text(name.replace(",", "\\,")) for name in dict.fromkeys(names)])


def _element(tag: str, attributes: Mapping[str, Any], content: str = "") -> str:
    head = tag + "".join([f' {name}="{_text(value)}"' for name, value in attributes.items()])
    return f"<{head}>{content}</{tag}>" if content else f"<{head}/>"


def _text(value: Any) -> str:
    """An attribute's value as the IR spells it."""
    if isinstance(value, str):
        return value.translate(_ESCAPES)
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, np.ndarray):
        return _text(value.tolist())
    if isinstance(value, tuple | list):
        return ",".join(map(_text, value))
    if isinstance(value, np.dtype | type):
        return ir_name(np.dtype(value))
    return str(value)
