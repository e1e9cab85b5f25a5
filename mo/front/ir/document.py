"""The XML of an IR, as checked layers with their ports joined."""

from __future__ import annotations

import math
import re
from collections.abc import Container
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from mo.error import Error, located
from mo.graph import rt_info as notes
from mo.graph.dim import Dim, Shape, Symbol
from mo.graph.types import DType, named

_PRECISIONS = {"FP16": "f16", "FP32": "f32", "FP64": "f64", "BOOL": "boolean", "BIN": "u1", "UNSPECIFIED": "dynamic"}
_TYPE_SPELLINGS = {"const": "Const", "parameter": "Parameter", "result": "Result"}
_UNESCAPED_COMMA = re.compile(r"(?<!\\),")
_MAX_INFO_DEPTH = 32


@dataclass(eq=False)
class LayerPort:
    """`dims` has -1 for an open size. The file spells a scalar, an unknown rank and unstated sizes alike, as ()."""

    id: int
    dtype: DType | None
    dims: tuple[int, ...]
    names: list[str]
    rt_info: list[notes.Element]
    tensor: str = ""  # the name that the source records know it by
    source: LayerPort | None = None


@dataclass(eq=False)
class Layer:
    id: int
    name: str
    type: str
    version: str
    data: dict[str, str]
    inputs: list[LayerPort]
    outputs: list[LayerPort]
    rt_info: list[notes.Element]
    element: Element = field(repr=False)

    @property
    def sources(self) -> list[LayerPort]:
        return [port.source for port in self.inputs if port.source]


def read_layers(graph: Element) -> dict[int, Layer]:
    """The layers of a net or a body, by id and in the file's order."""
    layers: dict[int, Layer] = {}
    for element in graph.iterfind("layers/layer"):
        try:
            layer = _layer(element)
        except Error as error:
            raise located(error, f"layer '{element.get('name', element.get('id', ''))}'") from error
        if layers.setdefault(layer.id, layer) is not layer:
            raise Error(f"the layers '{layers[layer.id].name}' and '{layer.name}' both have the id {layer.id}")
    outputs = {(layer.id, port.id): port for layer in layers.values() for port in layer.outputs}
    inputs = {(layer.id, port.id): port for layer in layers.values() for port in layer.inputs}
    for edge in graph.iterfind("edges/edge"):
        start, end = ((integer(edge, f"{side}-layer"), integer(edge, f"{side}-port")) for side in ("from", "to"))
        for (id, port), ports, side in ((start, outputs, "output"), (end, inputs, "input")):
            if (id, port) not in ports:
                raise Error(f"an edge names the {side} port {port} of layer {id}, which does not exist")
        if inputs[end].source:
            raise Error(f"two edges lead to port {end[1]} of the layer '{layers[end[0]].name}'")
        inputs[end].source = outputs[start]
    for layer in layers.values():
        if len(layer.sources) < len(layer.inputs):
            raise Error(f"an input of the layer '{layer.name}' has no edge")
    return layers


def _layer(element: Element) -> Layer:
    type, data = required(element, "type"), element.find("data")
    type = _TYPE_SPELLINGS.get(type.lower(), type)
    inputs, outputs = ([_port(port) for port in element.iterfind(f"{side}/port")] for side in ("input", "output"))
    if type in _TYPE_SPELLINGS.values() and (len(inputs), len(outputs)) != ((1, 0) if type == "Result" else (0, 1)):
        raise Error(f"a {type} cannot have {len(inputs)} inputs and {len(outputs)} outputs")
    return Layer(
        integer(element, "id"), required(element, "name"), type, required(element, "version"),
        {} if data is None else data.attrib, inputs, outputs, runtime_info(element), element,
    )  # fmt: skip


def _port(element: Element) -> LayerPort:
    precision = element.get("precision")
    dtype = named(_PRECISIONS.get(precision, precision.lower())) if precision else None
    dims = tuple(max(number(dim.text or "", "a dim"), -1) for dim in element.iterfind("dim"))
    return LayerPort(integer(element, "id"), dtype, dims, split_names(element.get("names", "")), runtime_info(element))


def runtime_info(owner: Element) -> list[notes.Element]:
    return [_note(entry) for entry in owner.iterfind("rt_info/*")]


def other_children(owner: Element, known: Container[str]) -> list[notes.Element]:
    return [_note(child) for child in owner if child.tag not in known]


def _note(element: Element, depth: int = 0) -> notes.Element:
    if depth > _MAX_INFO_DEPTH:
        raise Error(f"its rt_info is nested more than {_MAX_INFO_DEPTH} levels deep")
    children = [_note(child, depth + 1) for child in element]
    return notes.Element(element.tag, element.attrib, children, (element.text or "").strip())


def split_names(text: str) -> list[str]:
    return [name.replace("\\,", ",") for name in _UNESCAPED_COMMA.split(text) if name]


def required(element: Element, key: str) -> str:
    if (value := element.get(key)) is None:
        raise Error(f"a <{element.tag}> has no '{key}'")
    return value


def integer(element: Element, key: str) -> int:
    return number(required(element, key), f"the {key} of a <{element.tag}>")


def number(text: str, what: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Error(f"{what} is '{text}', not an integer") from None


def parse_shape(text: str) -> Shape | None:
    """`1,?,2..8`, or `...` for an unknown rank."""
    text = text.strip().strip("[]")
    return None if text == "..." else tuple(_size(size.strip()) for size in text.split(",")) if text else ()


def _size(text: str) -> Dim:
    if text in ("?", "-1"):
        return Symbol()
    least, is_range, most = text.partition("..")
    low = number(least or "0", "a size")
    high = (number(most, "a size") if most else math.inf) if is_range else low
    if not 0 <= low <= high:
        raise Error(f"'{text}' is not a size")
    return low if low == high else Symbol("?", low, high)
