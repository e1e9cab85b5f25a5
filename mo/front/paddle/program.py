"""A program of either format, in the ops of Paddle 3. Its steps may write a variable more than once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mo.error import UnsupportedError
from mo.graph import types
from mo.graph.types import DType

# By their numbers in a `VarType`, which both formats' weights use.
TYPE_NAMES = {
    0: "bool", 1: "int16", 2: "int32", 3: "int64", 4: "float16", 5: "float32", 6: "float64", 20: "uint8", 21: "int8",
    22: "bfloat16", 32: "float8_e4m3fn", 33: "float8_e5m2", 36: "uint16", 37: "uint32", 38: "uint64",
}  # fmt: skip


class Declared(NamedTuple):
    """A variable's type, and its sizes with -1 for those that are open."""

    dtype: str
    sizes: Sequence[int]


class Step(NamedTuple):
    """One op. An empty name is an operand or a result that is left out, and `message` is the op as the file has it."""

    op: str
    inputs: Sequence[str]
    outputs: Sequence[str]
    attributes: dict[str, Any]
    message: Any = None
    blocks: Sequence[Block] = ()

    def written(self) -> Iterator[str]:
        yield from filter(None, self.outputs)
        for block in self.blocks:
            yield from block.written()


class Block(NamedTuple):
    """A branch, or a loop's body, whose first result says whether to go on. `own` are its local variables."""

    arguments: Sequence[str]
    steps: list[Step]
    results: Sequence[str]
    own: set[str]

    def written(self) -> Iterator[str]:
        """The variables around it that it writes."""
        return (name for step in self.steps for name in step.written() if name not in self.own)

    def read(self) -> Iterator[str]:
        for step in self.steps:
            yield from step.inputs
            for block in step.blocks:
                yield from block.read()


class Program(NamedTuple):
    """`outputs` pairs each variable with its port's name, and `message` is the whole file, parsed."""

    inputs: dict[str, Declared]
    stored: dict[str, Declared]
    steps: list[Step]
    outputs: list[tuple[str, str]]
    message: Any


def element_type(name: str) -> DType:
    if name not in TYPE_NAMES.values():
        raise UnsupportedError(f"the element type {str(name)[:40]} is not supported")
    return types.named(name)
