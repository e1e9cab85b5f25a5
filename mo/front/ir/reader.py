"""Reads an IR into source records."""

from __future__ import annotations

from collections.abc import Iterable
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from mo.error import Error, UnsupportedError
from mo.front.common.origin import Origin
from mo.front.common.source import Source
from mo.front.ir.constants import Constants
from mo.front.ir.dialect import IrDialect
from mo.front.ir.document import Layer, other_children, runtime_info


def read_ir(origin: Origin) -> Source:
    origin.files.are_replaceable = True  # an IR may be saved over itself
    if origin.object is not None and not origin.data.size:
        from mo.front.ir.in_memory import take_files

        take_files(origin)
    try:
        net = fromstring(origin.data.tobytes(), forbid_dtd=True)
    except DefusedXmlException as error:
        raise Error("it declares a DTD or entities, which an IR never does") from error
    except (ParseError, LookupError, ValueError) as error:
        raise Error(f"it is not well-formed XML: {error}") from error
    if net.tag != "net":
        raise Error(f"it is not an OpenVINO IR: its root is <{net.tag}>, not <net>")
    if (version := net.get("version")) not in ("10", "11"):
        raise UnsupportedError(f"it is an IR of version {version}; only 10 and 11 can be read")
    dialect = IrDialect(net, Constants(origin))
    dialect.notes = {"rt_info": runtime_info(net), "extra_xml": other_children(net, ("layers", "edges", "rt_info"))}
    if version == "10":
        _name_ends_after_layers(dialect.layers.values())
    source = dialect.source(net.get("name", ""))
    if not source.outputs:
        raise Error("it has no Result layer")
    return source


def _name_ends_after_layers(layers: Iterable[Layer]) -> None:
    """Version 10 also addresses inputs and outputs by their layers' names."""
    shown = {layer.sources[0] for layer in layers if layer.type == "Result"}
    taken = {name for layer in layers for port in layer.outputs for name in port.names}
    for layer in layers:
        for idx, port in enumerate(layer.outputs):
            name = layer.name if len(layer.outputs) == 1 else f"{layer.name}.{idx}"
            if (port in shown or layer.type == "Parameter") and name not in taken:
                port.names.append(name)
