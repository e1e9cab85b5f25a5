"""Every rewrite together, on random graphs of shape and data-movement ops, against onnxruntime at several sizes."""

import contextlib

import openvino as ov
import pytest
from onnx.reference import ReferenceEvaluator
from onnxruntime.capi.onnxruntime_pybind11_state import Fail, InvalidArgument, RuntimeException

import mo
from tests.extensions.middle.random_graphs import RandomGraph
from tests.oracles import assert_same, compile_ir, onnxruntime_answers, read_ir


def accepted(model, feeds):
    """The feeds that the model accepts, with its answers. onnxruntime alone would let a Concat skip empty misfits."""
    for feed in feeds:
        with contextlib.suppress(Fail, InvalidArgument, RuntimeException, ValueError, IndexError):
            want = onnxruntime_answers(model, feed)
            yield feed, want, ReferenceEvaluator(model).run(None, feed, intermediate=True)


def evaluate(model, feed):
    """Run on OpenVINO's reference kernels, since the CPU plugin's own rewrites mishandle some empty tensors."""
    outputs = ov.TensorVector([ov.Tensor(port.element_type, [0]) for port in model.outputs])
    assert model.evaluate(outputs, ov.TensorVector([ov.Tensor(feed[port.any_name]) for port in model.inputs]))
    return {port.any_name: tensor.data for port, tensor in zip(model.outputs, outputs, strict=True)}


@pytest.mark.parametrize("seed", range(120))
def test_a_random_graph_gives_the_same_answers_at_every_size(seed):
    graph = RandomGraph(seed)
    model = graph.model()
    converted = mo.convert_model(model)
    compiled = compile_ir(converted)
    cases = list(accepted(model, graph.feeds(6)))
    assert cases
    for feed, want, tensors in cases:
        has_empty = any(tensor is not None and not tensor.size for tensor in tensors.values())
        got = evaluate(read_ir(converted), feed) if has_empty else compiled(feed)
        for name, value in want.items():
            assert_same(got[name], value, name=name)
