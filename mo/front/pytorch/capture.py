"""Turns a module or an ExportedProgram in memory into the bytes of an archive, and leaves it as it was."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from torch.utils import _pytree as pytree

from mo.error import Error
from mo.front.pytorch.examples import Example, example_for
from mo.front.pytorch.recognition import TORCHSCRIPT
from mo.front.pytorch.schemas import EXTRA_FILE
from mo.graph.types import U8, Array
from mo.options import Options

_MAX_COMPLAINT_LINES = 6


def capture(model: Any, options: Options) -> Array:
    given = options.own.get("example_input")
    if isinstance(model, torch.jit.ScriptModule):
        raise Error(TORCHSCRIPT)
    if torch.__version__ < "2.9":
        raise Error(f"it needs torch 2.9 or later, and {torch.__version__} is installed")
    if isinstance(model, torch.nn.Module):
        model = _exported(model, example_for(model, given, options))
    elif given is not None:
        raise Error("example_input is only for a module; this program has been exported already")
    with _blaming("save it"), _for_saving(model):
        torch.export.save(model, file := io.BytesIO(), extra_files={EXTRA_FILE: _custom_schemas(model)})
    return np.frombuffer(file.getbuffer().toreadonly(), U8)


def _custom_schemas(program: Any) -> str:
    graphs = [part.graph for part in program.graph_module.modules() if hasattr(part, "graph")]
    ops = {node.target for graph in graphs for node in graph.nodes if isinstance(node.target, torch._ops.OpOverload)}
    return "\n".join(sorted(str(op._schema) for op in ops if op.namespace not in ("aten", "prims")))


def _exported(module: Any, example: Example) -> Any:
    with _for_inference(module):
        with _blaming("export the module"):
            program = _export(module, example)
        inputs = [node for node in program.graph.nodes if node.op == "placeholder"][-len(example.leaves) :]
        for name, place, axis in example.open_axes:
            is_fixed = type(size := inputs[place].meta["val"].shape[axis]) is int or size.node.expr.is_number
            if is_fixed and _differs_for(example.doubled(place, axis), module, program):
                raise Error(
                    f"axis {axis} of '{name}' cannot be open: torch.export has built its size, {size}, into the "
                    "program, as it does for a Python loop over the axis or for int(size)"
                )
    return program


def _export(module: Any, example: Example) -> Any:
    """Export shields parameters and buffers from what `forward` writes, but not the tensors in plain attributes."""
    attributes = [value for part in module.modules() for name, value in vars(part).items() if name != "_buffers"]
    tensors = [x for x in pytree.tree_leaves(attributes) if type(x) is torch.Tensor and not x.is_inference()]
    before = [(x, x._version, x.detach().clone()) for x in tensors]
    try:
        return torch.export.export(module, **example.for_export())
    finally:
        for x, version, value in before:
            if x._version != version:
                x.data.copy_(value)


def _differs_for(example: Example, module: Any, program: Any) -> bool:
    """Export also fixes sizes that leave no trace, such as an LSTM's length, and those that the weights fix anyway."""

    def content(exported: Any) -> list[Any]:
        code = [part.code for part in exported.graph_module.modules() if hasattr(part, "code")]
        return [*code, *(repr(x) for x in exported.constants.values())]

    try:
        return content(_export(module, example)) != content(program)
    except Exception:
        return False


@contextmanager
def _for_inference(module: Any) -> Iterator[None]:
    """In evaluation mode. The flags are set directly, since `train()` may be overridden to change the weights."""
    modes = {part: part.training for part in module.modules()}
    try:
        for part in modes:
            part.training = False
        yield
    finally:
        for part, mode in modes.items():
            part.training = mode


@contextmanager
def _for_saving(program: Any) -> Iterator[None]:
    """Without the example, which would be pickled, and without named tuples, which would have to be registered."""
    signature, example = program.module_call_graph[0].signature, program.example_inputs
    specs = signature.in_spec, signature.out_spec
    try:
        program.example_inputs = None
        signature.in_spec, signature.out_spec = map(_without_named_tuples, specs)
        yield
    finally:
        program.example_inputs = example
        signature.in_spec, signature.out_spec = specs


def _without_named_tuples(spec: Any) -> Any:
    def plain(tree: Any) -> Any:
        return pytree.tree_map(lambda x: plain(x._asdict()) if is_named(x) else x, tree, is_leaf=is_named)

    def is_named(x: Any) -> bool:
        return isinstance(x, tuple) and hasattr(x, "_asdict")

    return pytree.tree_structure(plain(spec.unflatten(range(spec.num_leaves)))) if "namedtuple" in str(spec) else spec


@contextmanager
def _blaming(action: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        complaint = str(error).partition("\nException raised from")[0]  # which begins the frames of C++
        lines = [line for line in complaint.splitlines() if line.strip()][:_MAX_COMPLAINT_LINES]
        cause = f"{type(error).__name__}: " + "\n".join(lines)[:1000]
        if "Cache'> in output" in cause:
            cause = "it returns a cache object; add use_cache=False to example_input"
        raise Error(f"torch.export cannot {action}: {cause}") from error
