"""The front end for OpenVINO's own IR."""

from mo.front_ends import FrontEnd, lazy

_RECOGNITION = "mo.front.ir.recognition"

FRONT_END = FrontEnd(
    name="ir",
    title="an IR's .xml",
    suffixes=(".xml",),
    recognizes=lazy(_RECOGNITION, "is_ir"),
    advice=lazy(_RECOGNITION, "advice"),
    read=lazy("mo.front.ir.reader", "read_ir"),
    runner=lazy("mo.front.ir.oracle", "runner"),
    is_literal=True,
    constant_ops=("Const",),
    reshape_ops=("Reshape",),
)
