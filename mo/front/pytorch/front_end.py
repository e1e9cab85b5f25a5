"""The front end for PyTorch's exported programs, and for modules in memory."""

from __future__ import annotations

from mo.front_ends import FrontEnd, OwnOption, lazy

_RECOGNITION = "mo.front.pytorch.recognition"

FRONT_END = FrontEnd(
    name="pytorch",
    aliases=("torch",),
    title="a PyTorch .pt2 archive",
    suffixes=(".pt2",),
    options=(OwnOption("example_input", "INPUTS", "what a module is called with", is_object=True),),
    recognizes=lazy(_RECOGNITION, "is_pytorch"),
    advice=lazy(_RECOGNITION, "advice"),
    capture=lazy("mo.front.pytorch.capture", "capture"),
    read=lazy("mo.front.pytorch.reader", "read_pytorch"),
    translators="mo.front.pytorch.translators",
    runner=lazy("mo.front.pytorch.runner", "TorchRunner"),
    constant_ops=("weight",),
    reshape_ops=("view", "reshape", "_unsafe_view", "view_copy", "unflatten"),
)
