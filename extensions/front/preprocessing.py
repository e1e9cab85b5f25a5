"""Builds the steps of each input into the graph: frames, type, layout, channel reversal, mean and scale."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mo.front.boundary.layouts import layout_note
from mo.front.boundary.preprocessing import Plan, Steps
from mo.graph.dim import Symbol
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import Array
from mo.middle.input_sizes import redeclare
from mo.ops.builder import Builder

from .frames import as_image, frame_shape
from .outputs import adapt_outputs

REVERSED = [2, 1, 0]


def apply_plan(graph: Graph, plan: Plan) -> None:
    results, added = list(graph.results), []
    for parameter, steps in zip(list(graph.parameters), plan.inputs, strict=False):
        added += _preprocess(parameter, steps)
    if any(steps.frames for steps in plan.inputs):  # what is known of the model's sizes is not known of the frames'
        redeclare(graph, {}, graph.facts)
    own = len(plan.outputs) - len(added)  # a user's pass may have added or removed some
    pairs = [*zip(results, plan.outputs[:own], strict=False), *zip(added, plan.outputs[own:], strict=True)]
    adapt_outputs(graph, pairs)
    graph.graph["added_outputs"] = [name for result in added for name in result.output_names]  # a letterbox's


def _preprocess(parameter: Node, steps: Steps) -> list[Node]:
    """Returns the outputs that it adds."""
    x, outputs = parameter.output, list[Tensor]()
    readers, model_dtype = list(x.readers), x.dtype
    _declare(parameter, steps)
    b = Builder(parameter.graph, f"{parameter.name}/preprocessing", simplify=False)
    if steps.frames:
        x, outputs = as_image(b, x, steps.frames, steps.order or list(range(x.rank)), model_dtype)
    if x.dtype != model_dtype:
        x = b.Convert(x, destination_type=model_dtype)
    if steps.order:
        x = b.Transpose(x, np.argsort(steps.order).tolist())
    if steps.reverse != steps.is_bgr:
        x = b.Gather(x, REVERSED, steps.channel_axis)
        b.graph.meta.reversals = [*b.graph.meta.reversals, x.node]
    if any(steps.mean):
        x = b.Subtract(x, _per_channel(steps.mean, x, steps.channel_axis))
    if set(steps.scale) - {1}:
        x = b.Divide(x, _per_channel(steps.scale, x, steps.channel_axis))
    for port in readers:
        port.set_source(x)
    return [b.result(*output) for output in zip(outputs, steps.outputs, strict=True)]


def _declare(parameter: Node, steps: Steps) -> None:
    """Make the Parameter what the IR is to take."""
    if steps.dtype is not None:
        parameter["element_type"] = steps.dtype
    shape = parameter.shape
    count = max(len(steps.mean), len(steps.scale), len(REVERSED) * steps.reverse)
    if count > 1:  # any other number of channels would be cut off or broadcast
        shape = tuple(count if axis == steps.channel_axis else size for axis, size in enumerate(shape))
    if steps.frames:
        shape = frame_shape(parameter.graph, steps.frames, shape)
    if steps.order:
        shape = tuple(Symbol() if shape is None else shape[axis] for axis in steps.order)
    parameter["shape"] = shape
    if steps.layouts:
        notes = [*parameter.meta.output_rt_info.get(0, ()), layout_note(steps.layouts.target_layout)]
        parameter.annotate(output_rt_info={0: notes})
    parameter.refresh()


def _per_channel(values: Sequence[float], x: Tensor, axis: int | None) -> Array:
    if len(values) == 1:
        return np.array(values[0], x.dtype)
    return np.array(values, x.dtype).reshape([-1 if at == axis else 1 for at in range(x.rank)])
