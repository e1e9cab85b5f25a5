"""The front end for PaddlePaddle's inference models."""

from mo.front_ends import FrontEnd, lazy

_RECOGNITION = "mo.front.paddle.recognition"

FRONT_END = FrontEnd(
    name="paddle",
    aliases=("paddlepaddle", "pdpd"),
    title="a Paddle inference model",
    suffixes=(".pdmodel",),
    recognizes=lazy(_RECOGNITION, "is_model"),
    advice=lazy(_RECOGNITION, "advice"),
    read=lazy("mo.front.paddle.reader", "read_paddle"),
    translators="mo.front.paddle.translators",
    runner=lazy("mo.front.paddle.runner", "PaddleRunner"),
    constant_ops=("parameter", "constant", "full_int_array"),
    reshape_ops=("reshape",),
)
