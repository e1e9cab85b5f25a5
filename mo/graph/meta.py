"""Annotations: what is noted about a node or a graph, apart from the attributes that say what it computes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mo.error import Error
from mo.graph.dim import Symbol
from mo.graph.rt_info import Element
from mo.graph.source_files import SourceFiles
from mo.wording import suggestion


class Meta(NamedTuple):
    """A node's annotations. Two nodes are merged only if these agree too.

    precise            the runtime must not compute the node in a narrower float type
    correctly_rounded  the last bits of the result decide something, so the runtime's shortcut will not do
    foldable           False keeps a node on constants as it is, such as the Convert of a narrow weight
    workarounds        the work-arounds that made the node, and so leave it alone

    Of a Const:
    compressible       it may be stored as f16; else `f32_reason` says why not
    channel_axis       the first of a weight's two axes of channels
    shared             the builder hands it to whoever asks for its value, so it must not be changed in place
    unshared           it is a private copy of such a constant
    adapts             it was made by hand, and takes the element type of the operands beside it

    For the IR, as `mo.graph.rt_info` describes:
    rt_info, input_rt_info, output_rt_info, tensor_rt_info, extra_xml
    """

    precise: bool = False
    correctly_rounded: bool = False
    foldable: bool = True
    workarounds: tuple[str, ...] = ()

    compressible: bool = False
    f32_reason: str = ""
    channel_axis: int = 0
    shared: bool = False
    unshared: bool = False
    adapts: bool = False

    rt_info: Sequence[Element] = ()
    input_rt_info: Mapping[int, Sequence[Element]] = {}
    output_rt_info: Mapping[int, Sequence[Element]] = {}
    tensor_rt_info: Sequence[Element] = ()
    extra_xml: Sequence[Element] = ()

    def updated(self, **annotations: Any) -> Meta:
        for name in annotations.keys() - self._fields:
            raise Error(f"there is no annotation '{name}'{suggestion(name, self._fields)}")
        return self._replace(**annotations)

    def changes(self) -> dict[str, Any]:
        """The annotations that are set."""
        return {key: value for key, value, usual in zip(self._fields, self, PLAIN, strict=True) if value != usual}


PLAIN = Meta()


@dataclass
class GraphMeta:
    """A model's annotations, which its bodies share.

    pinned_sizes   the numbers that the options give for sizes that are symbols until the last pass
    fixed_sizes    likewise, the numbers that the file gives
    is_literal     the graph relies on nothing that its ops force, since users may yet remove those ops
    preprocessing  what the options are yet to add at the inputs and outputs
    reversals      the Gathers that reverse an input's channels, and are yet to be folded
    states         for --stateful, the `mo.middle.states.States`
    wants_last_logits  --last_logits is yet to be carried out
    compression    the `mo.middle.compression.Compression`, once that is done
    source_files   the files that it is read from, and that no IR may replace
    """

    pinned_sizes: dict[Symbol, int] = field(default_factory=dict)
    fixed_sizes: dict[Symbol, int] = field(default_factory=dict)
    is_literal: bool = False
    preprocessing: Any = None
    reversals: Sequence[Any] = ()
    states: Any = None
    compression: Any = None
    wants_last_logits: bool = False
    source_files: SourceFiles = field(default_factory=SourceFiles)
    rt_info: Sequence[Element] = ()
    extra_xml: Sequence[Element] = ()
