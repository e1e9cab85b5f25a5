"""A program's steps as source records. A variable that is written again becomes a new tensor each time: `name@1`."""

from __future__ import annotations

from collections import ChainMap, Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from mo.error import Error, about
from mo.front.common.source import Dialect, Input, Output, Record, Source
from mo.front.common.translators import Translator, catalog_of
from mo.front.paddle.front_end import FRONT_END
from mo.front.paddle.program import Block, Declared, Program, Step, element_type
from mo.graph.dim import Symbol
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.graph.weights import Constant, check_shape


class PaddleDialect(Dialect):
    front_end = FRONT_END

    def source(self, program: Program, constants: Mapping[str, Constant]) -> Source:
        namer = _Namer(self, program)
        scope = ChainMap({name: name for name in (*program.inputs, *constants)})
        stored = (Step("parameter", [], [name], {"value": value}) for name, value in constants.items())
        records = [Record(step.outputs[0], step.op, [], list(step.outputs), step) for step in stored]
        records += namer.records(program.steps, scope)
        inputs = [_input(name, declared) for name, declared in program.inputs.items()]
        outputs = {name: Output(scope.get(variable, variable), name) for variable, name in program.outputs}
        return Source("", inputs, list(outputs.values()), records, self)

    def find(self, record: Record) -> Translator | None:
        return catalog_of(FRONT_END.translators).find("", record.op, 0)

    def attributes(self, record: Record) -> dict[str, Any]:
        return record.payload.attributes

    def message(self, record: Record) -> Any:
        return record.payload.message

    def violation(self, record: Record, operands: Sequence[Any]) -> str | None:
        is_array = any(not isinstance(x, Tensor | tuple | None) for x in operands)
        return "it cannot compute with an array of tensors" if is_array else None


class _Namer:
    """A scope has the tensor that each variable now holds. The last one written keeps the variable's own name."""

    def __init__(self, dialect: Dialect, program: Program) -> None:
        self.dialect = dialect
        self.given = {*program.inputs, *program.stored}
        self.writes_left = Counter(name for step in program.steps for name in set(step.written()))
        self.versions = Counter[str]()

    def records(self, steps: Sequence[Step], scope: ChainMap[str, str]) -> list[Record]:
        return [
            self._control(step, scope) if step.blocks else self._record(step, _read(step.inputs, scope), scope)
            for step in steps
        ]

    def _record(
        self, step: Step, inputs: list[str], scope: ChainMap[str, str], subgraphs: Sequence[Source] = ()
    ) -> Record:
        outputs = [name and self._write(name, scope) for name in step.outputs]
        return Record(next(filter(None, outputs), step.op), step.op, inputs, outputs, step, subgraphs=subgraphs)

    def _write(self, variable: str, scope: ChainMap[str, str]) -> str:
        is_top = len(scope.maps) == 1
        if is_top:
            self.writes_left[variable] -= 1
        is_last = is_top and not self.writes_left[variable]
        is_only = variable not in self.writes_left and not self.versions[variable]
        self.versions[variable] += 1
        is_plain = (is_last or is_only) and variable not in self.given
        scope[variable] = tensor = variable if is_plain else f"{variable}@{self.versions[variable]}"
        return tensor

    def _control(self, step: Step, scope: ChainMap[str, str]) -> Record:
        """What the blocks write of the variables around them becomes further results, and further state of a loop."""
        written = [dict.fromkeys(block.written()) for block in step.blocks]
        is_loop = step.op == "while"
        everywhere = set(written[0]).intersection(*written)
        changed = [name for name in dict.fromkeys(chain(*written)) if name in scope or name in everywhere]
        inputs = _read(step.inputs, scope) + [scope.get(name, "") for name in changed if is_loop]
        subgraphs = [self._subgraph(block, changed, scope.new_child(), is_loop) for block in step.blocks]
        return self._record(step._replace(outputs=[*step.outputs, *changed]), inputs, scope, subgraphs)

    def _subgraph(self, block: Block, changed: list[str], scope: ChainMap[str, str], is_loop: bool) -> Source:
        arguments = [self._write(name, scope) for name in (*block.arguments, *(changed if is_loop else ()))]
        records = self.records(block.steps, scope)
        results = [Output(tensor, tensor) for tensor in _read([*block.results, *changed], scope)]
        return Source("block", [Input(tensor, F32, None) for tensor in arguments], results, records, self.dialect)


def _read(variables: Sequence[str], scope: ChainMap[str, str]) -> list[str]:
    top = scope.maps[0]
    return [top.get(name) or scope.get(name, name) for name in variables]


def _input(name: str, declared: Declared) -> Input:
    with about(f"the input '{name}'"):
        if not name:
            raise Error("it has no name")
        check_shape(tuple(max(size, 1) for size in declared.sizes))
        shape = tuple(size if size >= 0 else Symbol("?") for size in declared.sizes)
        return Input(name, element_type(declared.dtype), shape)
