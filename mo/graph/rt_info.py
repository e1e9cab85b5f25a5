"""Runtime info: notes that ride on a layer, a port or the model, and that the writer puts in the IR as they are.

Each of these places holds a list of `Element`s, the children of its `<rt_info>`:

    node.meta.rt_info                                   the layer
    node.meta.input_rt_info, node.meta.output_rt_info   its ports, in a dict by input or output number
    result.meta.tensor_rt_info                          the port that feeds a Result, whichever that is in the end
    graph.meta.rt_info                                  the model

`extra_xml` lists any other children of the layer, or of the net.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

# The runtime's two spellings of "do not narrow this layer". Every release reads the first.
PRECISE_MARKS = ("precise", "DisablePrecisionConversion")
# Our own mark, which the runtime ignores: the work-arounds that made a layer.
WORKAROUND_MARK = "mo_workarounds"


class Element(NamedTuple):
    """A piece of XML. The writer escapes its text and the values of its attributes."""

    tag: str
    attrs: Mapping[str, Any]
    children: Sequence[Element] = ()
    text: str = ""

    @property
    def key(self) -> str:
        """What the runtime files it under. Of two entries with one key, the later is written."""
        return self.attrs.get("name", self.tag)


def attribute(name: str, version: int = 0, **fields: Any) -> Element:
    """An entry for a layer or a port, such as `attribute("layout", layout="[N,C,H,W]")`."""
    return Element("attribute", {"name": name, "version": version, **fields})


def info(name: str, value: Any) -> Element:
    """An entry for the model, which `get_rt_info` reads. A mapping nests."""
    is_tag = name.isascii() and name.isidentifier() and name != "info"
    tag, attrs = (name, {}) if is_tag else ("info", {"name": name})
    if isinstance(value, Mapping):
        return Element(tag, attrs, [info(*entry) for entry in value.items()])
    return Element(tag, {**attrs, "value": value})
