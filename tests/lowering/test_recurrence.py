from dataclasses import replace

import numpy as np
import pytest

from mo.lowering.cells import GRUCell, LSTMCell, RNNCell
from mo.lowering.recurrence import recurrent_layer
from mo.ops.recurrent import DIRECTIONS
from tests.lowering.formulas import compiled, graph_for, layers_of
from tests.oracles import assert_same, noise

TIME, BATCH, FEATURES, HIDDEN = 5, 3, 2, 4


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def rnn_step(cell, fed, recall, h):
    total = fed + recall(h)
    return [np.maximum(total, 0) if cell.activations else np.tanh(total)]


def gru_step(cell, fed, recall, h):
    gates = dict(zip(cell.order, np.split(sigmoid(fed + recall(h)), 3), strict=True))
    recalled = gates["r"] * recall(h)[-HIDDEN:] if cell.linear_before_reset else recall(gates["r"] * h)[-HIDDEN:]
    return [(1 - gates["z"]) * np.tanh(fed[-HIDDEN:] + recalled) + gates["z"] * h]


def lstm_step(cell, fed, recall, h, c):
    sums = dict(zip(cell.order, np.split(fed + recall(h), 4), strict=True))
    peepholes = np.zeros(3 * HIDDEN) if cell.peepholes is None else cell.peepholes
    sees = dict(zip(cell.order.replace("c", ""), np.split(peepholes, 3), strict=True))
    admitted = sigmoid(sums["i"] + sees["i"] * c)
    c = (1 - admitted if cell.coupled else sigmoid(sums["f"] + sees["f"] * c)) * c + admitted * np.tanh(sums["c"])
    c = np.clip(c, -cell.memory_clip, cell.memory_clip) if cell.memory_clip else c
    h = sigmoid(sums["o"] + sees["o"] * c) * np.tanh(c)
    return [h if cell.projection is None else cell.projection @ h, c]


STEPS = {RNNCell: rnn_step, GRUCell: gru_step, LSTMCell: lstm_step}


def with_arrays(cell, change):
    return replace(cell, **{name: change(x) for name, x in vars(cell).items() if isinstance(x, np.ndarray)})


def expected(layer, x, first, lengths, direction):
    y, last = np.zeros((TIME, *first[0].shape), np.float32), [np.zeros_like(state) for state in first]
    for way, backwards in enumerate(DIRECTIONS[direction]):
        cell = with_arrays(layer, lambda array, way=way: array[way])
        for entry, length in enumerate(lengths):
            states = [state[way, entry] for state in first]
            for time in range(length)[:: -1 if backwards else 1]:
                fed = cell.w @ x[time, entry] + cell.bias
                states = STEPS[type(cell)](cell, fed, lambda h, cell=cell: cell.r @ h + cell.state_bias, *states)
                y[time, way, entry] = states[0]
                for end, state in zip(last, states, strict=True):
                    end[way, entry] = state
    return [y, *last]


@pytest.mark.parametrize(("direction", "lengths"), [("forward", None), ("reverse", None), ("bidirectional", [5, 0, 2])])
@pytest.mark.parametrize(
    ("kind", "settings", "op"),
    [
        (RNNCell, {}, "RNNSequence"),
        (RNNCell, {"activations": [("Relu",)] * 2}, "Loop"),
        (GRUCell, {"order": "zrh"}, "GRUSequence"),
        (GRUCell, {"order": "rzh", "linear_before_reset": True}, "GRUSequence"),
        (GRUCell, {"order": "rzh", "clip": 99}, "Loop"),
        (LSTMCell, {"order": "ifco"}, "LSTMSequence"),
        (LSTMCell, {"order": "iofc", "peepholes": noise(2, 3 * HIDDEN), "memory_clip": 0.5}, "Loop"),
        (LSTMCell, {"order": "icfo", "coupled": True, "projection": noise(2, 3, HIDDEN)}, "Loop"),
    ],
)
def test_layer(kind, settings, op, direction, lengths):
    count, rows = len(DIRECTIONS[direction]), HIDDEN * len(settings.get("order", "h"))
    width = 3 if "projection" in settings else HIDDEN
    weights = noise(2, rows, FEATURES), noise(2, rows, width) / 2, noise(2, rows), noise(2, rows, seed=1)
    cell = with_arrays(kind(*weights, **settings), lambda array: array[:count])
    first = [noise(count, BATCH, width), noise(count, BATCH, HIDDEN, seed=1)][: 1 + (kind is LSTMCell)]
    arrays = [noise(TIME, BATCH, FEATURES), np.int32(lengths or [TIME] * BATCH), *first]

    def formula(b, x, given, *states):
        return recurrent_layer(b, with_arrays(cell, b.const), x, states, lengths and given, direction)

    for is_open in (True, False):
        graph = graph_for(formula, *arrays, is_open=is_open)
        types = {node.type for part in graph.with_bodies() for node in part.ordered()}
        assert types & {"RNNSequence", "GRUSequence", "LSTMSequence", "Loop"} == {op}
        got = compiled(graph)(arrays).to_tuple()
        for value, want in zip(got, expected(cell, arrays[0], first, arrays[1], direction), strict=True):
            assert_same(value, want)


def test_a_layer_without_biases_or_states_is_one_op():
    def formula(b, x):
        cell = LSTMCell(b.const(noise(1, 4 * HIDDEN, FEATURES)), b.const(noise(1, 4 * HIDDEN, HIDDEN)))
        return recurrent_layer(b, cell, x)[0]

    assert layers_of(formula, noise(TIME, BATCH, FEATURES)) == ["LSTMSequence", "Transpose", "Transpose"]
