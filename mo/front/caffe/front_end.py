"""The front end for Caffe: a net's structure in a .prototxt, and its weights in a .caffemodel."""

from mo.front_ends import FrontEnd, OwnOption, lazy

_RECOGNITION = "mo.front.caffe.recognition"
_STRUCTURE = "the .prototxt of a Caffe net (default: beside the weights)"

FRONT_END = FrontEnd(
    name="caffe",
    title="a .caffemodel or its .prototxt",
    suffixes=(".caffemodel", ".prototxt"),
    options=(OwnOption("input_proto", "FILE", _STRUCTURE, "-d", is_model=True),),
    recognizes=lazy(_RECOGNITION, "is_net"),
    advice=lazy(_RECOGNITION, "advice"),
    read=lazy("mo.front.caffe.reader", "read_caffe"),
    translators="mo.front.caffe.translators",
    runner=lazy("mo.front.caffe.runner", "OpenCvRunner"),
    constant_ops=("Blob",),
    takes_any_shape=True,
)
