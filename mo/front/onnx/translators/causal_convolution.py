"""CausalConvWithState. ONNX's own definition needs a known number of channels, and at least one step."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.convolution import convolve
from mo.lowering.operands import positions, slice_axis
from mo.lowering.windows import Window
from mo.utils import shape


@translator("CausalConvWithState", since=27)
def causal_convolution(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    past: Tensor | None = None,
    *,
    dilation: int = 1,
    activation: str = "none",
) -> list[Tensor]:
    is_gated = parse_enum("activation", activation, {"none": False, "silu": True, "swish": True})
    if dilation < 1:
        raise Error(f"the dilation {dilation} is not positive")
    steps, taps = shape.sizes_of(b, x, 2), shape.sizes_of(b, weights, 2)
    if past:
        history = b.Concat(past, x, axis=2)
    else:
        history = b.Pad(x, shape.join(b, 0, 0, b.Multiply(b.Subtract(taps, 1), dilation)), [0, 0, 0])
    if weights.constant is not None:
        # One more step, cut off again, gives the convolution something to compute when there are none.
        window = Window.of(1, dilations=[dilation], pads_end=[1])
        convolved = convolve(b, history, weights, window, groups=shape.sizes_of(b, weights, 0))
        y = slice_axis(b, convolved, 2, 0, steps)
    else:
        moments = b.Add(b.Unsqueeze(positions(b, steps), [1]), b.Multiply(positions(b, taps), dilation))
        y = b.ReduceSum(b.Multiply(b.Gather(history, moments, 2), weights), [3])
    y = b.Add(y, b.Unsqueeze(bias, [1])) if bias else y
    return [b.Swish(y) if is_gated else y, slice_axis(b, history, 2, steps)]
