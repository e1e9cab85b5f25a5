"""Every rewrite together, on random graphs of shape and data-movement ops, against onnxruntime at several sizes."""

import contextlib

import pytest
from onnx.reference import ReferenceEvaluator
from onnxruntime.capi.onnxruntime_pybind11_state import Fail, InvalidArgument, RuntimeException

import mo
from mo.graph.graph import Graph
from mo.ops.builder import Builder
from tests.extensions.middle.random_graphs import RandomGraph
from tests.oracles import assert_same, compile_ir, onnxruntime_answers
from tests.versions import needs

_WRONG_ON_OLD = needs("openvino>=2025", "it gives a wrong answer for this graph")


def accepted(model, feeds):
    """The feeds that the model accepts, with its answers. onnxruntime alone would let a Concat skip empty misfits."""
    for feed in feeds:
        with contextlib.suppress(Fail, InvalidArgument, RuntimeException, ValueError, IndexError):
            want = onnxruntime_answers(model, feed)
            yield feed, want, ReferenceEvaluator(model).run(None, feed, intermediate=True)


def replay(graph, feed):
    """The converted graph's answers by constant folding, since the CPU plugin mishandles some empty tensors."""
    b, values = Builder(Graph()), {}
    for node in graph.ordered():
        if node.type in ("Parameter", "Const"):
            values[node.output] = b.const(feed[node.name] if node.type == "Parameter" else node.value)
        elif node.type != "Result":
            outputs = b.make(node.definition, *(values[x] for x in node.inputs), **node.attrs)
            values.update(zip(node.outputs, outputs, strict=True))
    return {node.output_names[0]: values[node.inputs[0]].value for node in graph.results}


@pytest.mark.parametrize("seed", [pytest.param(seed, marks=_WRONG_ON_OLD if seed == 17 else ()) for seed in range(120)])
def test_a_random_graph_gives_the_same_answers_at_every_size(seed):
    graph = RandomGraph(seed)
    model = graph.model()
    converted = mo.convert_model(model)
    compiled = compile_ir(converted)
    cases = list(accepted(model, graph.feeds(6)))
    assert cases
    for feed, want, tensors in cases:
        has_empty = any(tensor is not None and not tensor.size for tensor in tensors.values())
        got = replay(converted.graph, feed) if has_empty else compiled(feed)
        for name, value in want.items():
            assert_same(got[name], value, name=name)
