"""The front end for TensorFlow's frozen graphs."""

from mo.front_ends import FrontEnd, OwnOption, lazy

_RECOGNITION = "mo.front.tf.recognition"

FRONT_END = FrontEnd(
    name="tf",
    aliases=("tensorflow",),
    title="a frozen TensorFlow graph",
    suffixes=(".pb", ".pbtxt"),
    options=(OwnOption("input_model_is_text", None, "the TensorFlow graph is in text form"),),
    recognizes=lazy(_RECOGNITION, "is_graph_def"),
    advice=lazy(_RECOGNITION, "advice"),
    read=lazy("mo.front.tf.reader", "read_tf"),
    translators="mo.front.tf.translators",
    runner=lazy("mo.front.tf.runner", "TfRunner"),
    layout="NHWC",
    constant_ops=("Const",),
    reshape_ops=("Reshape",),
    implied_port=":0",
)
