"""Makes one `if` of the several ops that a `.pdmodel` spells it with.

There each branch is a `conditional_block`, the second on the negated condition, and each result a `select_input`.
"""

from __future__ import annotations

from collections.abc import Sequence

from mo.front.paddle.program import Block, Step


def join_conditionals(steps: list[Step]) -> list[Step]:
    if not any(step.op == "conditional_block" for step in steps):
        return steps
    joiner = _Joiner()
    for step in steps:
        joiner.add(step)
    joiner.close()
    return joiner.steps


class _Joiner:
    """An `if` stays open while further steps may belong to it. Those that do not need its results go before it.

    meanings  for a variable that is a condition negated or cast: that condition, and whether it is negated
    derived   the reverse: those variables, by their conditions
    written   what the open `if` writes, and `used` what it writes or reads
    choices   a list of two, which the next step may select from
    """

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.meanings: dict[str, tuple[str, bool]] = {}
        self.derived: dict[str, list[str]] = {}
        self.open: Step | None = None
        self.written: set[str] = set()
        self.used: set[str] = set()
        self.choices: Step | None = None

    def add(self, step: Step) -> None:
        first = step.inputs[0] if step.inputs else ""
        condition, is_negated = self.meanings.get(first, (first, False))
        is_own = self.open is not None and self.open.inputs[0] == condition and condition not in self.written
        if step.op == "conditional_block":
            self._add_branch(step, condition, is_negated, is_own)
        elif step.op == "combine" and len(step.inputs) == 2 and self.open and not self.choices:
            self.choices = step
        elif step.op == "select_input" and is_own and self.open and self.choices:
            choices, self.choices = self.choices.inputs, None
            for block, choice in zip(self.open.blocks, choices if is_negated else choices[::-1], strict=True):
                block.steps.append(Step("assign", [choice], step.outputs, {}))
            self._note(step.outputs, choices)
        else:
            if self.choices or step.blocks or self.written.intersection(step.inputs) or self.used & {*step.outputs}:
                self.close()
            self._keep(step)
            if (step.op == "logical_not" or (step.op == "cast" and is_own)) and step.outputs[0] != condition:
                self.derived.setdefault(condition, []).append(step.outputs[0])
                self.meanings[step.outputs[0]] = condition, is_negated != (step.op == "logical_not")

    def close(self) -> None:
        for step in filter(None, (self.open, self.choices)):
            self._keep(step)
        self.open, self.choices, self.written, self.used = None, None, set(), set()

    def _add_branch(self, step: Step, condition: str, is_negated: bool, is_own: bool) -> None:
        if not (is_own and self.open) or self.choices or self.open.blocks[is_negated].steps:
            self.close()
            condition, is_negated = self.meanings.get(step.inputs[0], (step.inputs[0], False))
            self.open = Step("if", [condition], [], {}, step.message, [Block([], [], [], set()) for _ in range(2)])
        branch, (given,) = self.open.blocks[is_negated], step.blocks
        branch.steps.extend(given.steps)
        branch.own.update(given.own)
        self._note(list(given.written()), [condition, *given.read()])

    def _note(self, written: Sequence[str], read: Sequence[str]) -> None:
        self.written.update(written)
        self.used.update(filter(None, (*written, *read)))

    def _keep(self, step: Step) -> None:
        self.steps.append(step)
        for name in step.written():
            for stale in (name, *self.derived.pop(name, ())):
                self.meanings.pop(stale, None)
