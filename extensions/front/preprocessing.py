"""Builds type conversion, layout change, channel reversal, mean and scale into the graph."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mo.error import about
from mo.front.boundary.preprocessing import Plan, Steps, layout_change
from mo.graph.dim import Symbol
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.rt_info import Element, attribute
from mo.graph.types import Array
from mo.ops.builder import Builder
from mo.options import LayoutMap
from mo.options.layouts import Layout, show

REVERSED = [2, 1, 0]


def apply_plan(graph: Graph, plan: Plan) -> None:
    for parameter, steps in zip(list(graph.parameters), plan.inputs, strict=False):
        _preprocess(parameter, steps)
    for position, layouts in plan.outputs.items():
        _lay_out(graph.results[position], layouts)


def _preprocess(parameter: Node, steps: Steps) -> None:
    x = parameter.output
    readers, model_dtype = list(x.readers), x.dtype
    _declare(parameter, steps)
    b = Builder(parameter.graph, f"{parameter.name}/preprocessing", simplify=False)
    if x.dtype != model_dtype:
        x = b.Convert(x, destination_type=model_dtype)
    if steps.order:
        x = b.Transpose(x, np.argsort(steps.order).tolist())
    if steps.reverse:
        x = b.Gather(x, REVERSED, steps.channel_axis)
        b.graph.meta.reversals = [*b.graph.meta.reversals, x.node]
    if any(steps.mean):
        x = b.Subtract(x, _per_channel(steps.mean, x, steps.channel_axis))
    if set(steps.scale) - {1}:
        x = b.Divide(x, _per_channel(steps.scale, x, steps.channel_axis))
    for port in readers:
        port.set_source(x)


def _declare(parameter: Node, steps: Steps) -> None:
    """Make the Parameter what the IR is to take."""
    if steps.dtype is not None:
        parameter["element_type"] = steps.dtype
    shape = parameter.shape
    count = max(len(steps.mean), len(steps.scale), len(REVERSED) * steps.reverse)
    if count > 1:  # any other number of channels would be cut off or broadcast
        shape = tuple(count if axis == steps.channel_axis else size for axis, size in enumerate(shape))
    if steps.order:
        shape = tuple(Symbol() if shape is None else shape[axis] for axis in steps.order)
    parameter["shape"] = shape
    if steps.layout:
        parameter.annotate(output_rt_info={0: [*parameter.meta.output_rt_info.get(0, ()), _note(steps.layout)]})
    parameter.refresh()


def _per_channel(values: Sequence[float], x: Tensor, axis: int | None) -> Array:
    if len(values) == 1:
        return np.array(values[0], x.dtype)
    return np.array(values, x.dtype).reshape([-1 if at == axis else 1 for at in range(x.rank)])


def _lay_out(result: Node, layouts: LayoutMap) -> None:
    result.refresh()
    (y,) = result.inputs
    with about(f"the output '{result.output_names[0]}'"):
        order = layout_change(layouts, None if y.shape is None else y.rank)
    if order:
        y.names = [name for name in y.names if name not in result.output_names or y.node.type == "Parameter"]
        result.in_port(0).set_source(Builder(result.graph, result.name).Transpose(y, order))
    result.annotate(tensor_rt_info=[*result.meta.tensor_rt_info, _note(layouts.target_layout)])


def _note(layout: Layout) -> Element:
    return attribute("layout", layout=show(layout))
