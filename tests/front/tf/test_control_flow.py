"""Functions, conditionals, loops and lists, against TensorFlow."""

from functools import partial

import numpy as np
import pytest

import mo
from tests.front.tf.oracle import cases, check, check_session, flags, freeze, ints, tf
from tests.oracles import compile_ir, layers, noise, read_ir

pytestmark = pytest.mark.tensorflow
raw = tf.raw_ops


@tf.function
def ranked(x):
    values, indices = tf.math.top_k(x, 2)
    return tf.split(values, 2, -1)[1], indices


@tf.function
def twice(x):
    return ranked(x), ranked(-x)


def nested(x, first, second):
    def inner():
        return tf.cond(second, lambda: (x + 1, x[:1]), lambda: (tf.ones_like(x), x))

    return tf.cond(first, inner, lambda: (tf.nn.relu(x), x * 2))


CONDITIONALS = {
    "cond": (lambda x: tf.cond(tf.shape(x)[1] > 8, lambda: x[:, 2:], lambda: -x), "N,H"),
    "constants": (lambda x: tf.cond(x[0] > 0, lambda: tf.constant([1, 2]), lambda: tf.constant([3])), "H"),
    "nested": (nested, "N,H", flags(""), flags("")),
    "in_a_row": (lambda x, flag: nested(nested(x, flag, flag)[0], flag, ~flag), "N,H", flags("")),
    "case": (lambda x, i: tf.switch_case(i, [lambda: x + 1, lambda: -x, lambda: x * x]), "N", ints("", -1, 4)),
}


@cases(**CONDITIONALS, calls=(twice, "N,H"))
def test_functions(case, dynamic):
    check(*case, dynamic=dynamic, frozen=False)


@cases(**CONDITIONALS)
def test_switch_and_merge(case, dynamic):
    check(*case, dynamic=dynamic, lower_control_flow=True)


def looped(x, step, size=None, **options):
    """Run `step(array, i)` for each row of `x`."""
    array = tf.TensorArray(x.dtype, tf.shape(x)[0] if size is None else size, **options)
    _, array = tf.while_loop(lambda i, _: i < tf.shape(x)[0], lambda i, array: (i + 1, step(array, i)), (0, array))
    return array


def growing(x):
    shapes = (tf.TensorShape([None, 3]),)
    return tf.while_loop(lambda y: tf.shape(y)[0] < 9, lambda y: (tf.concat([y, y + 1], 0),), (x,), shapes)


def sometimes(x):
    def step(array, i):
        return tf.cond(x[i, 0] > 0, lambda: array.write(i, x[i]), lambda: array)

    return looped(x, step, element_shape=[3]).stack()


def pushed(x):
    items = raw.EmptyTensorList(element_shape=-1, max_num_elements=-1, element_dtype=x.dtype)
    _, items = tf.while_loop(
        lambda i, _: i < tf.shape(x)[0],
        lambda i, items: (i + 1, raw.TensorListPushBack(input_handle=items, tensor=x[i] * 2)),
        (0, items),
    )
    items, last = raw.TensorListPopBack(input_handle=items, element_shape=-1, element_dtype=x.dtype)
    return last, raw.TensorListStack(input_handle=items, element_shape=-1, element_dtype=x.dtype)


def arrays(x):
    array = tf.TensorArray(x.dtype, 4).write(2, x).write(0, -x)
    scattered = tf.TensorArray(x.dtype, 3).scatter([2, 0], tf.stack([x, x + 1]))
    unstacked = tf.TensorArray(x.dtype, tf.shape(x)[0]).unstack(x)
    return array.stack(), array.size(), array.gather([2, 0]), scattered.stack(), unstacked.read(0), unstacked.concat()


LOOPS = dict(  # noqa: C408
    count=(
        lambda x, n: tf.while_loop(lambda i, y: i < n, lambda i, y: (i + 1, y * 2 + x), (0, x)),
        "N,H",
        ints("", 0, 3),
    ),
    growing=(growing, "T,3"),
    map=(lambda x: tf.map_fn(lambda row: tf.nn.softmax(row) @ noise(3, 2), x), "T,N,3"),
    nested_map=(lambda x: tf.map_fn(lambda rows: tf.map_fn(tf.nn.softmax, rows), x), "T,N,3"),
    scan=(lambda x: [tf.scan(lambda total, row: total * 0.5 + row, x, reverse=flag) for flag in (False, True)], "H,N"),
    backwards=(lambda x: looped(x, lambda array, i: array.write(tf.shape(x)[0] - 1 - i, x[i])).stack(), "T,N"),
    reading=(
        lambda x: looped(
            x,
            lambda array, i: array.write(i, x[i] + array.read(tf.maximum(i - 1, 0))),
            element_shape=[3],
            clear_after_read=False,
        ).stack(),
        "T,3",
    ),
    resizing=(lambda x: looped(x, lambda array, i: array.write(i, x[i]), 0, dynamic_size=True).stack(), "T,N"),
    gaps=(lambda x: looped(x, lambda array, i: array.write(2 * i, x[i]), 0, dynamic_size=True).stack(), "T,N"),
    spare=(lambda x: looped(x, lambda array, i: array.write(i, x[i]), 8).stack(), "T,N"),
    no_rows=(lambda x: tf.map_fn(lambda row: row + 1, x[1:]), "T,3"),
    sometimes=(sometimes, "H,3"),
    pushed=(pushed, "H,N"),
    arrays=(arrays, "N,3"),
)


@cases(**LOOPS)
def test_loops_and_lists(case, dynamic):
    check(*case, dynamic=dynamic, frozen=False)


def test_a_list_that_only_collects_is_not_copied_in_the_loop():
    converted = check(lambda x: tf.map_fn(tf.nn.softmax, x), "T,3")
    types = {node.type for graph in converted.graph.with_bodies() for node in graph.ordered()}
    assert "Loop" in types and "ScatterNDUpdate" not in types


@cases(**LOOPS)
def test_loops_that_freezing_has_lowered(case, dynamic):
    check(*case, dynamic=dynamic, lower_control_flow=True)


def in_a_branch(x, flag):
    return tf.cond(
        flag, lambda: tf.map_fn(lambda row: tf.cond(row[0] > 0, lambda: row, lambda: -row), x), lambda: x + 1
    )


@cases(
    **{name: case for name, case in LOOPS.items() if name not in ("pushed", "reading", "arrays")},
    in_a_branch=(in_a_branch, "T,3", flags("")),
)
def test_loops_and_tensor_arrays_of_tf1(case, dynamic):
    check_session(*case, dynamic=dynamic)


def detections(images, boxes, scores):
    """As in the Object Detection API, loops resize each image, and suppress and pad its boxes."""

    def best(pair):
        kept = tf.gather(pair[0], tf.image.non_max_suppression(*pair, 4, score_threshold=0.0))
        count = tf.shape(kept)[0]
        return tf.cond(count < 4, lambda: tf.pad(kept, [[0, 4 - count], [0, 0]]), lambda: kept), count

    resized = tf.map_fn(lambda image: tf.compat.v1.image.resize(image, [5, 5]), images)
    return resized, tf.map_fn(best, (boxes, scores), fn_output_signature=(tf.float32, tf.int32))


@cases(detections=(detections, "N,H,W,3", "N,H,4", "N,H"))
def test_the_loops_of_a_detector(case, dynamic):
    check_session(*case, dynamic=dynamic)


def old_arrays(x):
    """TF1 lets an item be read only once, unless it is told otherwise."""
    new = partial(tf.TensorArray, x.dtype, clear_after_read=False)
    written, unstacked = new(2).write(1, x).write(0, -x), new(tf.shape(x)[0]).unstack(x)
    scattered = new(2).scatter([1, 0], tf.stack([x, x + 1]))
    return written.stack(), written.size(), written.gather([1, 1]), scattered.stack(), unstacked.concat()


@cases(arrays=(old_arrays, "N,3"))
def test_tensor_arrays_of_tf1_outside_loops(case, dynamic):
    check_session(*case, dynamic=dynamic)


def decoded(x, lengths, **options):
    return raw.CTCGreedyDecoder(inputs=x, sequence_length=lengths, **options)


@cases(
    plain=(decoded, "H,N,3", ints("N", 0, 7)),
    merged=(lambda x, lengths: decoded(x, lengths, merge_repeated=True, blank_index=0), "H,N,3", ints("N", 1, 7)),
    empty=(decoded, "H,N,3", ints("N", 0, 1)),
)
def test_greedy_decoding(case, dynamic):
    check(*case, dynamic=dynamic)


def cells(x, hidden):
    state = {"cs_prev": -hidden, "h_prev": hidden}
    weights = {"w": noise(5, 8), "wci": noise(2), "wcf": noise(2, seed=1), "wco": noise(2, seed=2), "b": noise(8)}
    steps = tf.shape(x, tf.int64)[0]
    return [
        raw.LSTMBlockCell(x=x[0], **state, **weights, use_peephole=True, cell_clip=0.5),
        raw.BlockLSTM(seq_len_max=steps, x=x, **state, **weights),
        raw.BlockLSTMV2(seq_len_max=steps, x=x, **state, **weights),
        raw.GRUBlockCell(x=x[0], h_prev=hidden, w_ru=noise(5, 4), w_c=noise(5, 2), b_ru=noise(4), b_c=noise(2)),
    ]


@cases(cells=(cells, "T,N,3", "N,2"))
def test_fused_cells(case, dynamic):
    check(*case, dynamic=dynamic)


def stateful_branches(x, i):
    branches = [tf.function(body).get_concrete_function(x) for body in (lambda x: x + 1, lambda x: -x)]
    operands = {"input": [x], "Tout": [x.dtype]}
    return [
        raw.If(cond=i, then_branch=branches[0], else_branch=branches[1], **operands),
        raw.Case(branch_index=i, branches=branches, **operands),
        raw.ToBool(input=i),
        raw.ToBool(input=x[1:]),
    ]


def raw_lists(x):
    rows = {"tensor": x[:2], "indices": [2, 0], "element_shape": [3]}
    longer = raw.TensorListResize(input_handle=raw.TensorListScatter(**rows), size=tf.shape(x)[0])
    spare = raw.TensorListScatterV2(**rows, num_elements=5)
    matrices = raw.TensorListFromTensor(tensor=x[:, None], element_shape=[1, 3])
    return [
        *(
            raw.TensorListStack(input_handle=items, element_shape=[3], element_dtype=x.dtype)
            for items in (longer, spare)
        ),
        raw.TensorListLength(input_handle=longer),
        raw.TensorListConcat(input_handle=matrices, element_dtype=x.dtype, element_shape=[1, 3]),
    ]


@cases(
    branches=(stateful_branches, "T", ints("", 0, 2)),
    lists=(raw_lists, "H,3"),
    bincount=(lambda i: raw.Bincount(arr=i, size=4, weights=tf.zeros([0])), ints("N,H", 0, 6)),
    conv=(lambda x: raw.Conv(input=x, filter=noise(3, 2, 2, 3), strides=[1, 2, 1, 1], padding="SAME"), "N,H,W,2"),
)
def test_raw_ops(case, dynamic):
    check(*case, dynamic=dynamic, frozen=False)


@pytest.mark.parametrize("dynamic", [False, True])
def test_a_block_lstm_whose_gates_are_not_read_is_one_op(dynamic):
    def hidden_states(x, hidden):
        weights = {"w": noise(5, 8), "b": noise(8), **dict.fromkeys(("wci", "wcf", "wco"), noise(2))}
        steps = tf.maximum(tf.shape(x, tf.int64)[0] - 1, 1)
        return raw.BlockLSTM(seq_len_max=steps, x=x, cs_prev=-hidden, h_prev=hidden, cell_clip=-1, **weights)[6]

    found = layers(check(hidden_states, "T,N,3", "N,2", dynamic=dynamic))
    assert found["LSTMSequence"] == 1 and not found.keys() & {"Loop", "If"}


def test_a_list_of_fixed_items_keeps_its_shape_in_the_loop():
    def backwards(x):
        return looped(x, lambda array, i: array.write(tf.shape(x)[0] - 1 - i, x[i]), infer_shape=False).stack()

    assert read_ir(check(backwards, "T,N", dynamic=False)).output().partial_shape.is_static


@pytest.mark.parametrize("lowered", [False, True])
def test_a_case_of_many_branches(lowered):
    def pick(x, index):
        return tf.switch_case(index, [lambda step=step: x + step for step in range(60)])

    specs = [tf.TensorSpec([1], name="x"), tf.TensorSpec([], tf.int32, "index")]
    graph = freeze(pick, specs, lower_control_flow=lowered).graph.as_graph_def()
    compiled = compile_ir(mo.convert_model(graph))
    got = [
        compiled({"x:0": np.float32([0]), "index:0": np.array(index, np.int32)})[0].item() for index in range(-2, 62)
    ]
    assert got == [59, 59, *range(60), 59, 59]
