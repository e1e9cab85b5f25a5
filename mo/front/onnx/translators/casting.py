"""Changes of element type."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.graph.port import Tensor


@translator("Cast", since=6)
def cast(b: Translation, x: Tensor, *, to: int, saturate: int = 1) -> Tensor:
    return b.Convert(x, destination_type=element_type(to))
