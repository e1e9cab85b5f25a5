"""The front end for Caffe2's pairs of a predict net and an init net."""

from mo.front_ends import FrontEnd, OwnOption, lazy

_RECOGNITION = "mo.front.caffe2.recognition"

FRONT_END = FrontEnd(
    name="caffe2",
    title="a Caffe2 predict net",
    suffixes=(),
    options=(OwnOption("init_net", "FILE", "the weights of a Caffe2 net; by default init_net.pb beside it"),),
    recognizes=lazy(_RECOGNITION, "is_net"),
    advice=lazy(_RECOGNITION, "advice"),
    read=lazy("mo.front.caffe2.reader", "read_caffe2"),
    translators="mo.front.caffe2.translators",
    runner=lazy("mo.front.caffe2.reader", "refuse_verifying"),
    constant_ops=(
        "GivenTensorFill", "GivenTensorDoubleFill", "GivenTensorBoolFill", "GivenTensorIntFill", "GivenTensorInt16Fill",
        "GivenTensorInt64Fill", "GivenTensorStringFill", "GivenTensorByteStringToUInt8Fill", "Int8GivenTensorFill",
        "Int8GivenIntTensorFill",
    ),
    reshape_ops=("Reshape", "Int8Reshape"),
    takes_any_shape=True,
)  # fmt: skip
