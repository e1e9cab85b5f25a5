"""Runs an archive's program, or any part of it, with PyTorch's own kernels.

`torch.export.load` would unpickle and evaluate parts of the file, and need the classes of the outputs. So the calls
are made here one by one, in their order and on real views. They owe nothing to how `mo` rids a program of its writes.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np

from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.runner import CannotLoadError, Rewired, Tensors
from mo.front.pytorch.archive import Archive
from mo.front.pytorch.calls import PYTHON, Body, Call, Setting, refs_in, with_refs
from mo.front.pytorch.dialect import built_in_translator
from mo.front.pytorch.program import Program, Weight
from mo.front.pytorch.stated import Ref
from mo.front.pytorch.views import without_writes
from mo.graph.types import named

# The modules that define the ops of a domain.
_LIBRARIES = {"torchvision": "torchvision", "quantized_decomposed": "torch.ao.quantization.fx._decomposed",
              "transformers": "transformers.integrations.moe"}  # fmt: skip
_MEMORY_FORMATS = {1: "contiguous_format", 2: "channels_last", 3: "channels_last_3d", 4: "preserve_format"}


class TorchRunner:
    title = "PyTorch"

    def __init__(self, origin: Origin, rewired: Rewired) -> None:
        if find_spec("torch") is None:
            raise Error("--verify needs PyTorch to run an exported program: run pip install torch")
        self._torch, self._rewired = import_module("torch"), rewired
        self._program = program = Program(Archive(origin.data))
        self.tensors = {ref.name for call in program.calls for ref in call.results if ref}
        self.tensors |= {fed.tensor for fed in program.inputs}

    def run(self, feed: Tensors, wanted: Sequence[str]) -> Tensors:
        """Each run begins with the stored values of the buffers."""
        torch = self._torch
        self._feed, self._wanted, self._answers = feed, set(wanted), dict(feed)
        values = {weight.ref.name: self._stored(weight) for weight in self._program.weights.values()}
        values |= {name: torch.from_numpy(np.array(value)) for name, value in feed.items()}
        values |= {name: values[name].item() for name in self._program.numbers if name in feed}
        self._answers |= {name: self._array(values[name]) for name in wanted if name in values}
        self._answers |= {name: np.array(y) for name, y in self._program.outputs.items() if type(y) is not Ref}
        with torch.no_grad(), torch.random.fork_rng([]):
            torch.manual_seed(0)
            for call in self._program.calls:
                self._step(call, values)
                self._exchange(call, values)
        return {name: self._answers[name] for name in wanted}

    def _exchange(self, call: Call, values: dict[str, Any]) -> None:
        """Put in what is fed in place of this call's results and writes, and take out what is wanted of them."""
        made = {ref.name: ref.name for ref in call.results if ref}
        made |= {
            name: name.partition("@")[0] for name in (*self._wanted, *self._feed) if name.endswith(f"@{call.name}")
        }
        for name, own in made.items():
            if name in self._feed:
                values[own] = self._torch.from_numpy(np.array(self._feed[name]))
            elif name in self._wanted and own in values:
                self._answers[name] = self._array(values[own])

    def _step(self, call: Call, values: dict[str, Any]) -> None:
        """Make a call, unless it belongs to a part that was cut away."""
        own = [ref.name for ref in refs_in(call.arguments.values())]
        rewired = next((self._rewired[ref.name] for ref in call.results if ref and ref.name in self._rewired), own)
        names = [new if new in self._feed else old for old, new in zip(own, rewired, strict=False)]
        if not all(name in values for name in names) or not _may_run(call):
            return
        given = (values[name] for name in names)
        arguments = {key: self._native(with_refs(x, lambda _: next(given))) for key, x in call.arguments.items()}
        autocast = self._torch.autocast("cpu", self._native(call.autocast)) if call.autocast else nullcontext()
        with autocast:
            results = self._result(call, arguments)
        flat = self._torch.utils._pytree.tree_leaves([results])
        values |= {ref.name: y for ref, y in zip(call.results, flat, strict=False) if ref}

    def _result(self, call: Call, arguments: dict[str, Any]) -> Any:
        if call.domain == PYTHON:
            home = next(module for module in (operator, math, self._torch) if hasattr(module, call.op))
            return getattr(home, call.op)(*arguments.values())
        if call.domain == "higher_order":
            return self._control(call, *arguments.values())
        try:
            if call.domain in _LIBRARIES:
                import_module(_LIBRARIES[call.domain])
            op = getattr(
                getattr(getattr(self._torch.ops, call.domain), call.node["target"].split(".")[3]), call.overload
            )
        except (ImportError, AttributeError) as error:
            raise CannotLoadError(self.title, error) from error
        return op(**arguments)

    def _control(self, call: Call, *arguments: Any) -> Any:
        first, last = call.graphs[0], call.graphs[-1]
        if call.op == "cond":
            return self._run_body(first if arguments[0] else last, arguments[1])
        if call.op == "while_loop":
            state, others = arguments
            while self._run_body(first, [*state, *others])[0]:
                state = self._run_body(last, [*state, *others])
            return state
        state, sequences, others = arguments if call.op == "scan" else ([], *arguments)
        rows = []
        for items in zip(*sequences, strict=True):
            results = self._run_body(first, [*state, *items, *others])
            state = results[: len(state)]
            rows.append(results[len(state) :])
        return [*state, *map(self._torch.stack, zip(*rows, strict=True))]

    def _run_body(self, body: Body, inputs: list[Any]) -> list[Any]:
        values = {ref.name: x for ref, x in zip(body.inputs, inputs, strict=True) if type(ref) is Ref}
        for call in body.calls:
            self._step(call, values)
        return with_refs(body.outputs, lambda ref: values[ref.name])

    def _native(self, value: Any) -> Any:
        """An argument as torch takes it. All runs on the CPU."""
        if isinstance(value, np.dtype):
            return getattr(self._torch, value.name)
        if type(value) is not Setting:
            return value
        if value.kind == "as_memory_format":
            return getattr(self._torch, _MEMORY_FORMATS[value.value])
        return self._torch.strided if value.kind == "as_layout" else self._torch.device("cpu")

    def _stored(self, weight: Weight) -> Any:
        view, stored = weight.view(), weight.stored
        x = self._torch.from_numpy(np.array(view, order="C").reshape(-1).view(np.uint8)).view(self._native(view.dtype))
        if stored.is_contiguous() or stored.memory_order() is None:
            return x.reshape(view.shape)
        return x.new_empty_strided(view.shape, [stride for _, stride in stored.layout]).copy_(x.reshape(view.shape))

    def _array(self, value: Any) -> Any:
        if not isinstance(value, self._torch.Tensor):
            return np.array(value)
        flat = value.resolve_conj().reshape(-1).clone(memory_format=self._torch.contiguous_format)
        dtype = named(str(value.dtype).removeprefix("torch."))
        return flat.view(self._torch.uint8).numpy().view(dtype).reshape(tuple(value.shape))


def _may_run(call: Call) -> bool:
    """A file may name any of torch's ops, and some touch files. Of PyTorch's own, only those that convert are run."""
    is_foreign = call.domain not in ("aten", "prims", "prim", "profiler", PYTHON, "higher_order")
    return is_foreign or built_in_translator(call.domain, without_writes(call)[0].op) is not None
