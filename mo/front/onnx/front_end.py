"""The front end for ONNX."""

from mo.front_ends import FrontEnd, lazy

_RECOGNITION = "mo.front.onnx.recognition"

FRONT_END = FrontEnd(
    name="onnx",
    title="an ONNX file",
    suffixes=(".onnx",),
    recognizes=lazy(_RECOGNITION, "is_model"),
    advice=lazy(_RECOGNITION, "advice"),
    read=lazy("mo.front.onnx.reader", "read_onnx"),
    translators="mo.front.onnx.translators",
    runner=lazy("mo.front.onnx.runner", "OnnxRunner"),
    constant_ops=("Initializer", "Constant"),
    reshape_ops=("Reshape",),
    cuts_before_nodes=True,
)
