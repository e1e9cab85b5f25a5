"""A look inside a model: its inputs, outputs, ops, weights and tensors, and whether it would convert."""

from __future__ import annotations

import math
import os
import re
import shlex
import subprocess
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mo.back.ir_writer import write_ir
from mo.convert import convert
from mo.error import Error
from mo.front.boundary.places import fed_inputs, label
from mo.front.common.origin import Origin
from mo.front.common.source import Record, Source
from mo.graph.types import short_name
from mo.graph.weights import stored_size
from mo.options import Options
from mo.tools.survey import Survey
from mo.wording import byte_size, columns, counted

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from mo.options.keywords import Keywords

_LARGEST_SHOWN = 3
_LONGEST_CUT = 200  # characters


@dataclass(frozen=True)
class TensorInfo:
    """A size in `shape` is a number or a formula. What is not known is None. `node` and `op` are what makes it."""

    name: str
    type: str | None
    shape: list[int | str] | None
    node: str | None = None
    op: str | None = None

    @property
    def signature(self) -> str:
        shape = "..." if self.shape is None else ",".join(map(str, self.shape))
        return "?" if self.type is None else f"{self.type}[{shape}]"


@dataclass(frozen=True)
class Weight:
    name: str
    type: str
    shape: list[int]
    bytes: int


@dataclass(frozen=True)
class Inspection:
    """
    weights      the stored constants, largest first
    problem      why it would not convert
    unsupported  the nodes that cannot be converted, by op
    cut          outputs with which it would convert; if they are many, the latest come first
    tensors      the computed tensors, or those that match the search, in the order in which they are made
    """

    format: str
    inputs: list[TensorInfo]
    outputs: list[TensorInfo]
    ops: dict[str, int]
    weights: list[Weight]
    converts: bool
    problem: str | None
    unsupported: dict[str, list[str]]
    cut: list[str]
    tensors: list[TensorInfo]

    def __str__(self) -> str:
        lines = [f"Format: {self.format}"]
        for title, ends in (("Inputs", self.inputs), ("Outputs", self.outputs)):
            lines += [f"{title}:", *columns([(end.name, end.signature) for end in ends])]
        lines += [f"Ops: {sum(self.ops.values())}", *_grid([f"{count:5} {op}" for op, count in self.ops.items()])]
        return "\n".join([*lines, *self._weight_lines(), *self._verdict_lines()])

    def tensor_table(self) -> str:
        rows = [(x.name, x.signature, f"{x.op} '{x.node}'") for x in self.tensors]
        return "\n".join([f"Tensors: {len(rows)}", *columns(rows)])

    def _weight_lines(self) -> Iterator[str]:
        by_type = Counter[str]()
        for weight in self.weights:
            by_type[weight.type] += weight.bytes
        sizes = ", ".join(f"{type} {byte_size(size)}" for type, size in by_type.most_common())
        total = f"{byte_size(by_type.total())} in {counted(len(self.weights), 'tensor')}"
        yield f"Weights: {total} ({sizes})" if sizes else f"Weights: {total}"
        largest = self.weights[:_LARGEST_SHOWN]
        yield from columns([(w.name, f"{w.type}{w.shape}".replace(" ", ""), byte_size(w.bytes)) for w in largest])

    def _verdict_lines(self) -> Iterator[str]:
        yield "It converts." if self.converts else f"It does not convert: {self.problem}"
        if self.cut:
            quote = subprocess.list2cmdline if os.name == "nt" else shlex.join
            shown = _first_that_fit(self.cut)
            yield f"The part before that converts, with: {quote(['--output', ','.join(shown)])}"
            if len(shown) < len(self.cut):
                yield f"Those are the latest of {len(self.cut):,} tensors at which it ends; --json lists all, as `cut`."
        elif self.unsupported:
            yield "No --output cut avoids that. To start after it, give --input a later tensor, its shape and type."


def inspect(source: Any, search: str = "", **options: Unpack[Keywords]) -> Inspection:
    """Describe what `convert_model(source, **options)` is given, and try that conversion without writing anything.

    `search` keeps the tensors whose name, node or op holds that text, in either case. `*` stands for any text.
    """
    settings = Options.from_keywords(**options)
    source = Origin(source)
    survey = Survey(source, settings)
    problem = _problem(source, settings)
    cut = survey.cut() if problem else []
    makers = [(name, record) for record in survey.records for name in record.outputs if name]
    if len(_first_that_fit(cut)) < len(cut):
        places = {name: place for place, (name, _) in enumerate(makers)}
        cut.sort(key=lambda name: -places.get(name, 0))
    computed = [(name, record) for name, record in makers if record.op not in survey.source.front_end.constant_ops]
    return Inspection(
        format=survey.source.front_end.name,
        inputs=[replace(_info(fed.tensor, survey), name=label(fed)) for fed in fed_inputs(survey.source)],
        outputs=[replace(_info(output.tensor, survey), name=output.name) for output in survey.source.outputs],
        ops=count_ops(survey.source),
        weights=sorted(_weights(survey), key=lambda weight: -weight.bytes),
        converts=problem is None,
        problem=problem,
        unsupported=survey.unsupported(),
        cut=cut if cut and not _problem(source, replace(settings, output=cut)) else [],
        tensors=[
            _info(name, survey, maker.name, maker.op) for name, maker in computed if _matches(search, name, maker)
        ],
    )


def _first_that_fit(names: list[str]) -> list[str]:
    """As many as make a flag that can be read and typed, but at least one."""
    lengths = accumulate(len(name) + 1 for name in names)
    return [name for name, length in zip(names, lengths, strict=True) if length <= _LONGEST_CUT] or names[:1]


def count_ops(source: Source) -> dict[str, int]:
    """The ops that compute something, those in subgraphs included, the commonest first."""
    computing = (record for record in _all_records(source) if record.op not in source.front_end.constant_ops)
    return dict(Counter(record.title for record in computing).most_common())


def _all_records(source: Source) -> Iterator[Record]:
    for record in source.records:
        yield record
        for subgraph in record.subgraphs:
            yield from _all_records(subgraph)


def _problem(source: Any, options: Options) -> str | None:
    try:
        converted = convert(source, options)
        with Path(os.devnull).open("wb") as nowhere:
            write_ir(converted.graph, nowhere)
    except Error as error:
        return str(error)
    return None


def _weights(survey: Survey) -> Iterator[Weight]:
    for record in survey.records:
        x = survey.tensor(record.outputs[0]) if record.op in survey.source.front_end.constant_ops else None
        x = x.node.inputs[0] if x is not None and x.node.type == "Dequantize" else x  # codes stored with their scale
        if x is not None and x.constant is not None:
            shape = x.constant.shape
            yield Weight(record.outputs[0], short_name(x.dtype), list(shape), stored_size(x.dtype, math.prod(shape)))


def _info(name: str, survey: Survey, *maker: str) -> TensorInfo:
    if (x := survey.tensor(name)) is None:
        return TensorInfo(name, None, None, *maker)
    shape = None if x.shape is None else [*map(survey.spelling.size, x.shape)]
    return TensorInfo(name, short_name(x.dtype), shape, *maker)


def _matches(search: str, name: str, record: Record) -> bool:
    pattern = ".*".join(map(re.escape, search.split("*")))
    return any(re.search(pattern, text, re.IGNORECASE) for text in (name, record.name, record.op))


def _grid(cells: list[str], across: int = 4) -> list[str]:
    cells = cells + [""] * (-len(cells) % across)
    return columns([cells[start : start + across] for start in range(0, len(cells), across)])
