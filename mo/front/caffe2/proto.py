"""The parts of Caffe2's protobuf messages that a conversion reads, declared here so that it needs no Caffe2."""

from __future__ import annotations

from mo.front.common.messages import Messages, declare

_MESSAGES: Messages = {
    "NetDef": {
        "name": (1, "string"), "op": (2, ["OperatorDef"]), "external_input": (7, ["string"]),
        "external_output": (8, ["string"]),
    },
    "OperatorDef": {
        "input": (1, ["string"]), "output": (2, ["string"]), "name": (3, "string"), "type": (4, "string"),
        "arg": (5, ["Argument"]), "engine": (7, "string"),
    },
    "Argument": {
        "name": (1, "string"), "f": (2, "float"), "i": (3, "int64"), "s": (4, "bytes"), "floats": (5, ["float"]),
        "ints": (6, ["int64"]), "strings": (7, ["bytes"]), "n": (8, "NetDef"),
    },
}  # fmt: skip

NetDef = declare("mo.caffe2", _MESSAGES, "NetDef", syntax="proto2")
