"""The front end for TensorFlow Lite, which is also called LiteRT."""

from mo.front_ends import FrontEnd, OwnOption, lazy

IDENTIFIER = b"TFL3"

FRONT_END = FrontEnd(
    name="tflite",
    aliases=("litert",),
    title="a TensorFlow Lite file",
    suffixes=(".tflite", ".lite"),
    options=(OwnOption("tflite_signature", "KEY", "which signature (default: the only one, or serving_default)"),),
    recognizes=lambda origin: origin.data[4:8].tobytes() == IDENTIFIER,
    read=lazy("mo.front.tflite.reader", "read_tflite"),
    translators="mo.front.tflite.translators",
    runner=lazy("mo.front.tflite.runner", "LiteRunner"),
    layout="NHWC",
    constant_ops=("Const",),
    reshape_ops=("RESHAPE",),
    quantizes_on_the_fly=True,
)
