"""Caffe2's protobuf messages, declared here so that a conversion needs no Caffe2."""

from __future__ import annotations

from mo.front.common.messages import Messages, declare

_MESSAGES: Messages = {
    "NetDef": {
        "name": (1, "string"), "op": (2, ["OperatorDef"]), "external_input": (7, ["string"]),
        "external_output": (8, ["string"]), "type": (3, "bytes"), "num_workers": (4, "int32"),
        "device_option": (5, "DeviceOption"), "arg": (6, ["Argument"]),
    },
    "OperatorDef": {
        "input": (1, ["string"]), "output": (2, ["string"]), "name": (3, "string"), "type": (4, "string"),
        "arg": (5, ["Argument"]), "engine": (7, "string"), "device_option": (6, "DeviceOption"),
        "control_input": (8, ["bytes"]), "is_gradient_op": (9, "bool"), "debug_info": (10, "bytes"),
        "domain": (11, "bytes"), "op_version": (12, "int64"),
    },
    # Only a text names these. The last two are older names, with numbers that no file uses.
    "DeviceOption": {
        "device_type": (1, "int32"), "device_id": (2, "int32"), "random_seed": (3, "uint32"), "node_name": (4, "bytes"),
        "numa_node_id": (5, "int32"), "extra_info": (6, ["bytes"]), "cuda_gpu_id": (98, "int32"),
        "hip_gpu_id": (99, "int32"),
    },
    "Argument": {
        "name": (1, "string"), "f": (2, "float"), "i": (3, "int64"), "s": (4, "bytes"), "floats": (5, ["float"]),
        "ints": (6, ["int64"]), "strings": (7, ["bytes"]), "n": (8, "NetDef"), "nets": (9, ["NetDef"]),
    },
}  # fmt: skip

NetDef = declare("mo.caffe2", _MESSAGES, "NetDef", syntax="proto2")
