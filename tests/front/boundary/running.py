"""Converts with options, and shows the IR as the OpenVINO runtime sees it."""

import pytest

import mo
from tests.oracles import compile_ir, onnx_model


def named_model(text, opset=17, **weights):
    """Each node is named by its type and position: neg0, exp1."""
    model = onnx_model(text, opset, **weights)
    for at, node in enumerate(model.graph.node):
        node.name = f"{node.op_type.lower()}{at}"
    return model


def convert(model, **options):
    return mo.convert_model(model, compress_to_fp16=False, **options)


def runnable(model, **options):
    return compile_ir(convert(model, **options))


def shapes(ports):
    return [(port.any_name, str(port.partial_shape)) for port in ports]


def refused(model, cause, **options):
    with pytest.raises(mo.Error, match=cause) as caught:
        convert(model, **options)
    assert not isinstance(caught.value, mo.error.InternalError)
