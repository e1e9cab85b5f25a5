"""The layers that have no bottom."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.caffe.inputs import dummy_shapes
from mo.front.caffe.prototxt import Message
from mo.front.caffe.translators.weights import constant_fill, learned
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor


@translator("Parameter")
def parameter(b: Translation, blob: Tensor | None = None, *, shape: Message) -> Tensor:
    return learned(b, blob, shape.all("dim", int), "value")


@translator("DummyData")
def dummy_data(b: Translation, /, *, data_filler: Sequence[Message] = (), **_: Any) -> list[Tensor]:
    count, tops = len(b.record.outputs), []
    shapes, fillers = dummy_shapes(b.record.payload.group("dummy_data_param")), data_filler or [Message()]
    if not {len(shapes), len(fillers)} <= {1, count}:
        raise Error("it needs one shape and filler for all its tops, or one for each")
    for top in range(count):
        if (values := constant_fill(fillers[top % len(fillers)], shapes[top % len(shapes)])) is None:
            raise UnsupportedError(f"it draws random numbers; feed its top with --input {b.record.outputs[top]}")
        tops.append(b.const(values))
    return tops
