"""LSTM and RNN. Their bottoms are the sequence, its continuation marks, any static input, and any first states."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from mo.error import Error
from mo.front.caffe.prototxt import Message
from mo.front.caffe.translators.weights import learned, parted
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import product
from mo.graph.port import Tensor
from mo.lowering.cells import Cell, LSTMCell, RNNCell
from mo.lowering.operands import reshaped
from mo.lowering.recurrence import scan_cell
from mo.lowering.state import CarriedRows
from mo.utils import shape


@translator("LSTM", "RNN")
def recurrent(
    b: Translation,
    *operands: Tensor,
    num_output: int,
    expose_hidden: bool = False,
    weight_filler: Message | None = None,
    bias_filler: Message | None = None,
) -> list[Tensor]:
    """A mark of 0 begins a new sequence. Unless they are exposed, the states carry over to the next run."""
    is_lstm = b.record.op == "LSTM"
    parts, rows = (("hidden", "cell"), 4 * num_output) if is_lstm else (("hidden",), num_output)
    static_count = len(b.record.payload.bottoms) - 2 - len(parts) * expose_hidden
    if static_count not in (0, 1) or operands[0].rank < 2:
        raise Error("its bottoms must be a sequence, its marks, at most one static input, and the exposed states")
    (x, marks, *rest), blobs = parted(b, operands, (3 if is_lstm else 5) + static_count)

    def take(what: str, *sizes: Any) -> Tensor:
        return learned(b, blobs.pop(0), sizes, what)

    w, bias = take("input matrix", rows, product(x.dims[2:])), take("bias", rows)
    x = b.Reshape(x, [0, 0, w.dims[1]])
    if static_count:
        x, w = _with_static_input(b, x, w, rest.pop(0), take)
    r = take("recurrent matrix", rows, num_output)
    cell: Cell = LSTMCell(w, r, bias, order="ifoc") if is_lstm else RNNCell(w, r, bias)
    batch = shape.sizes_of(b, x, [1])
    sizes, is_carried = shape.join(b, batch, num_output), not expose_hidden and _may_continue(marks)
    kept = [CarriedRows(b, f"{b.record.outputs[0]}/{part}", num_output, x.dtype) for part in parts if is_carried]
    first = [reshaped(b, state, sizes) for state in rest] or [state.read(batch) for state in kept]
    first = first or [b.Broadcast(b.const(0, x.dtype), sizes)] * len(parts)
    *last, y = scan_cell(b, cell, x, first, carried=reshaped(b, marks, shape.sizes_of(b, x, [0, 1]), 1))
    for state, value in zip(kept, last, strict=False):
        state.store(value)
    if not is_lstm:
        y = b.MatMul(y, take("output matrix", num_output, num_output), transpose_b=True)
        y = b.Tanh(b.Add(y, take("output bias", num_output)))
    return [y, *(reshaped(b, state, 1, sizes) for state in last if expose_hidden)]


def _may_continue(marks: Tensor) -> bool:
    """Whether a sequence may go on from the run before, which takes a first mark other than 0."""
    return marks.value is None or bool(np.atleast_1d(marks.value)[:1].any())


def _with_static_input(
    b: Translation, x: Tensor, w: Tensor, static: Tensor, take: Callable[..., Tensor]
) -> tuple[Tensor, Tensor]:
    """The sequence and its matrix, with the static input as further features of each step."""
    own = take("static matrix", w.dims[0], product(static.dims[1:]))
    repeated = b.Broadcast(
        b.Reshape(static, [0, own.dims[1]]), shape.join(b, shape.sizes_of(b, x, [0, 1]), own.dims[1])
    )
    return b.Concat(x, repeated, axis=2), b.Concat(w, own, axis=1)
