"""TF1's loops, queues and iterators, and decoding. These tests need no TensorFlow."""

import numpy as np
import pytest

from mo.error import Error
from tests.front.tf.text import answers, convert, names, node, placeholder, stored
from tests.oracles import assert_same, layers, noise


def integer(name, value, *controls):
    return stored(name, [], f"int_val: {value}", *controls, dtype="INT32")


def loop(frame, limit, **state):
    """A loop that counts `i` up to `limit`. Each of the `state` is a first value and the node that gives the next."""
    text = integer(f"{frame}/zero", 0) + integer(f"{frame}/one", 1, f"^{frame}/i")
    text += node(f"{frame}/limit", "Enter", limit, frame_name=f's: "{frame}"', is_constant="b: true")
    text += node(f"{frame}/less", "Less", f"{frame}/i/merge", f"{frame}/limit")
    text += node(f"{frame}/test", "LoopCond", f"{frame}/less") + node(
        f"{frame}/up", "Add", f"{frame}/i", f"{frame}/one"
    )
    for name, (first, following) in {"i": (f"{frame}/zero", f"{frame}/up"), **state}.items():
        x = f"{frame}/{name}"
        text += node(f"{x}/enter", "Enter", first, frame_name=f's: "{frame}"')
        text += node(f"{x}/merge", "Merge", f"{x}/enter", f"{x}/next")
        text += node(f"{x}/switch", "Switch", f"{x}/merge", f"{frame}/test") + node(x, "Identity", f"{x}/switch:1")
        text += node(f"{x}/next", "NextIteration", following) + node(f"{x}/exit", "Exit", f"{x}/switch")
    return text


POWER = (
    placeholder("x", [-1])
    + placeholder("factor", [])
    + placeholder("count", [], "INT32")
    + node("inside", "Enter", "factor", frame_name='s: "while"', is_constant="b: true")
    + node("scaled", "Mul", "while/y", "inside")
    + node("unknown", "Odd", "while/spare")
    + loop("while", "count", y=("x", "scaled"), spare=("x", "unknown"))
    + node("y", "Relu", "while/y/exit")
)


@pytest.mark.parametrize("options", [{}, {"output": "y"}])
def test_a_loop_keeps_only_the_state_that_is_needed(options):
    converted, x = convert(POWER, **options), noise(5)
    assert names(converted) == (["x:0", "factor:0", "count:0"], ["y:0"])
    for count in (0, 3):
        got = answers(converted, {"x:0": x, "factor:0": np.float32(-2), "count:0": np.int32(count)})
        assert_same(got["y:0"], np.maximum(x * (-2) ** count, 0))


def test_a_loop_can_be_cut_away():
    assert layers(convert(POWER, input="while/y/exit[2]")) == {"Relu": 1}


DEEP = "".join(node(f"e{i}", "Enter", f"e{i - 1}" if i else "x", frame_name=f's: "{i}"') for i in range(13))


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (DEEP, "nested more than 12 deep"),
        (node("again", "LoopCond", "while/less"), "one condition"),
        (node("a", "Neg", "a"), "cycle through the node 'a'"),
    ],
)
def test_a_malformed_loop_is_refused(more, message):
    with pytest.raises(Error, match=message):
        convert(POWER + more)


TYPES, SHAPES = "list { type: [1, 3] }", "list { shape { dim { size: 4 } } shape { } }"
QUEUE = (
    placeholder("file", [], "STRING")
    + node("decoded", "DecodeJpeg", "file")
    + node("queue", "FIFOQueueV2", component_types=TYPES, shapes=SHAPES)
    + node("put", "QueueEnqueueV2", "queue", "decoded", "decoded")
    + node("close", "QueueCloseV2", "queue")
    + integer("count", 2)
    + node("y", "Relu", "batch")
)
SAMPLES = [POWER, QUEUE + node("batch", "QueueDequeueManyV2", "queue", "count", component_types=TYPES)]


@pytest.mark.parametrize(
    ("taking", "shape"),
    [
        (node("batch", "QueueDequeueV2", "queue", component_types=TYPES), "[4]"),
        (node("batch", "QueueDequeueManyV2", "queue", "count", component_types=TYPES), "[2,4]"),
        (node("batch", "QueueDequeueUpToV2", "queue", "count", component_types=TYPES), "[?,4]"),
        (node("batch", "IteratorGetNext", "queue", output_types=TYPES, output_shapes=SHAPES), "[4]"),
    ],
)
def test_what_is_taken_from_a_queue_or_an_iterator_is_an_input(taking, shape):
    converted = convert(QUEUE + taking)
    assert names(converted) == (["batch:0"], ["y:0"])
    assert str(converted.to_openvino().input().partial_shape) == shape
    assert "queue" in names(convert(QUEUE + taking, input="queue"))[0]


@pytest.mark.parametrize(
    ("merges", "want"), [(True, [[0, 0, 1], [1, -1, -1]]), (False, [[0, 0, 0, 1], [1, 1, -1, -1]])]
)
def test_greedy_decoding(merges, want):
    graph = (
        placeholder("x", [-1, -1, 3])
        + placeholder("lengths", [-1], "INT32")
        + node("ctc", "CTCGreedyDecoder", "x", "lengths", merge_repeated=f"b: {merges}")
        + stored("none", [], "int64_val: -1", dtype="INT64")
        + node("y", "SparseToDense", "ctc", "ctc:2", "ctc:1", "none")
    )
    best = np.array([[0, 0, 2, 0, 1], [2, 1, 1, 0, 0]])
    feed = {"x:0": np.eye(3, dtype=np.float32)[best.T], "lengths:0": np.array([5, 3], np.int32)}
    got = answers(convert(graph, output="y,ctc:3"), feed)
    assert_same(got["y:0"], np.array(want))
    assert_same(got["ctc:3"], np.array([[-5], [-3]], np.float32))
