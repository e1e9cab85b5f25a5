"""Gives the outputs the layouts, types and names that the options ask for."""

from __future__ import annotations

from collections.abc import Sequence

from mo.error import Error, about
from mo.front.boundary.layouts import layout_change, layout_note
from mo.front.boundary.outputs import OutputSteps
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import STRING, DType, bits, is_float, is_integer, short_name
from mo.lowering.casts import convert
from mo.ops.builder import Builder
from mo.ops.casts import limits


def adapt_outputs(graph: Graph, results: Sequence[tuple[Node, OutputSteps]]) -> None:
    for result, steps in results:
        if steps.layouts or steps.dtype is not None:
            with about(f"the output '{result.output_names[0]}'"):
                _transform(result, steps)
    _rename(graph, {result: steps.name for result, steps in results if steps.name})


def _transform(result: Node, steps: OutputSteps) -> None:
    result.refresh()
    y = before = result.inputs[0]
    b = Builder(result.graph, result.name)
    if steps.layouts:
        if order := layout_change(steps.layouts, None if y.shape is None else y.rank):
            y = b.Transpose(y, order)
        result.annotate(tensor_rt_info=[*result.meta.tensor_rt_info, layout_note(steps.layouts.target_layout)])
    if steps.dtype is not None and steps.dtype != y.dtype:
        y = _converted(b, y, steps.dtype)
    if y is not before:
        if before.node.type != "Parameter":
            before.names = [name for name in before.names if name not in result.output_names]
        elif not steps.name and not set(result.output_names).isdisjoint(before.names):
            raise Error("it is an input too, so it needs a name of its own from --output_names")
        result.in_port(0).set_source(y)


def _converted(b: Builder, y: Tensor, dtype: DType) -> Tensor:
    """A float that is too large for an integer type becomes its largest value."""
    if STRING in (y.dtype, dtype):
        raise Error(f"{short_name(y.dtype)} cannot be converted to {short_name(dtype)}")
    if is_float(y.dtype) and is_integer(dtype) and bits(dtype) <= 16:
        y = b.Clamp(y, min=float(limits(dtype).min), max=float(limits(dtype).max))
    return convert(b, y, dtype)


def _rename(graph: Graph, names: dict[Node, str]) -> None:
    """An inner tensor gives up a name that an output is to have."""
    wanted = set(names.values())
    for x in (x for node in graph.ordered() for x in node.outputs) if names else ():
        x.names = [name for name in x.names if name not in wanted]
    for result, name in names.items():
        result.name, result.output_names = f"{name}/Result", [name]


def drop_other_names(graph: Graph) -> None:
    """Leave the outputs their own names alone, since OpenVINO 2024.6 shows any of a tensor's."""
    for x in (result.inputs[0] for result in graph.results if result.get("output_names")):
        if x.node.type != "Parameter":
            x.names = []
