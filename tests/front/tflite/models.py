"""Models of several ops, for the tests with the interpreter and for those without."""

import numpy as np
from flatbuffers import flexbuffers

from mo.front.tflite import schema
from tests.front.tflite.cases import integers, lstm_weights
from tests.front.tflite.writer import Id, Subgraph, grid
from tests.oracles import noise

STEP = {"stride_h": 1, "stride_w": 1}
FILTERS, MATRIX = noise(4, 3, 3, 2), noise(3, 64)


def classifier(batch=1):
    graph = Subgraph()
    x = graph.input(shape=(batch, 4, 4, 2), name="serving_default_image:0")
    x = graph.op("CONV_2D", x, FILTERS, np.zeros(4, np.float32), to=graph.tensor(name="conv"), **STEP)
    x = graph.op("RESHAPE", graph.op("RELU", x, to=graph.tensor(name="relu")), [batch, 64])
    y = graph.op("FULLY_CONNECTED", x, MATRIX, None)
    return graph.returns(y).signature("serving_default", {"image": 0}, {"logits": y})


def integer_network(boundary="int8", multiplier=1):
    """Convolutions, a pooling and a dense layer, all on codes."""
    graph, shift = Subgraph(), 128 * (boundary == "uint8")

    def codes(scale, zero, type="int8"):
        return graph.tensor(type, quantization=grid(scale, zero))

    def layer(op, x, scale, shape, axis, **options):
        scales = np.linspace(0.002, 0.004, shape[axis])
        weights = graph.constant(integers(*shape, low=-63, high=64, type="int8"), quantization=grid(scales, 0, axis))
        bias = graph.constant(integers(shape[axis], low=-500, high=500), quantization=grid(scale * scales))
        return graph.op(op, x, weights, bias, **options)

    x = graph.input(boundary, (1, 8, 8, 16), quantization=grid(0.02, shift - 20))
    x = graph.op("QUANTIZE", x, to=codes(0.02, -20)) if shift else x
    x = layer("CONV_2D", x, 0.02, (16, 3, 3, 16), 0, to=codes(6 / 255, -128), fused_activation_function="RELU6", **STEP)
    depthwise = {"to": codes(0.02, 7), "depth_multiplier": multiplier, **STEP}
    x = layer("DEPTHWISE_CONV_2D", x, 6 / 255, (1, 3, 3, 16 * multiplier), 3, **depthwise)
    x = graph.op("MAX_POOL_2D", x, to=codes(0.02, 7), filter_height=4, filter_width=4, stride_h=4, stride_w=4)
    x = layer("FULLY_CONNECTED", x, 0.02, (16, 64 * multiplier), 0, to=codes(0.05, 0))
    return graph.returns(graph.op("QUANTIZE", x, to=codes(0.05, shift, boundary)) if shift else x)


def branches():
    """x + x where the flag is set, and else -x."""
    graph = Subgraph()
    flag, x = graph.input("bool", (1,)), graph.input(shape=(-1,))
    then, otherwise = graph.subgraph(), graph.subgraph()
    then.returns(then.op("ADD", *[then.input()] * 2))
    otherwise.returns(otherwise.op("NEG", otherwise.input()))
    return graph.returns(graph.op("IF", flag, x, then_subgraph_index=1, else_subgraph_index=2))


def loop(graph, count, values, step):
    """`count` times `step(body, *values)`, for values that are each a type and a tensor. Returns the last ones."""
    test, body, types = graph.subgraph(), graph.subgraph(), ["int32", "int32", *(type for type, _ in values)]
    index, limit, *_ = map(test.input, types)
    test.returns(test.op("LESS", index, limit, to="bool"))
    index, limit, *state = map(body.input, types)
    body.returns(body.op("ADD", index, 1, to="int32"), limit, *step(body, *state))
    indices = {"cond_subgraph_index": test.index, "body_subgraph_index": body.index}
    return graph.op("WHILE", 0, count, *(x for _, x in values), to=types, **indices)[2:]


def growing_loop():
    """A vector, joined to itself so many times."""
    graph = Subgraph()
    count, x = graph.input("int32"), graph.input(shape=(2,))
    return graph.returns(*loop(graph, count, [("float32", x)], lambda body, y: [body.op("CONCATENATION", y, y)]))


def composite(op="STABLEHLO_COMPOSITE"):
    """exp(x), or for a case exp(x), sin(x) or cos(x)."""
    graph = Subgraph()
    operands = [graph.input("int32", (1,))] if op == "STABLEHLO_CASE" else []
    for name in ("EXP", "SIN", "COS"):
        inner = graph.subgraph()
        inner.returns(inner.op(name, inner.input(shape=(3,))))
    options = {"branch_subgraph_indices": [1, 2, 3]} if operands else {"name": "own", "decomposition_subgraph_index": 1}
    options |= {} if operands else {"composite_attributes": list(flexbuffers.Dumps({}))}
    return graph.returns(graph.op(op, *operands, graph.input(shape=(3,)), **options))


def accumulator(where="outside"):
    """Adds x times a variable factor of 2 to a total that starts at 10, and gives the total before and after.

    It does so `outside` any subgraph, in the `branch` of a positive count, or that many times in a `loop`.
    """
    graph = Subgraph()
    once = graph.subgraph()

    def handle(graph, name):
        return graph.op("VAR_HANDLE", to="resource", shared_name=name)

    def add(graph, total, x):
        more = graph.op("MUL", x, graph.op("READ_VARIABLE", handle(graph, "factor")))
        graph.op("ASSIGN_VARIABLE", total, graph.op("ADD", graph.op("READ_VARIABLE", total), more), to=[])
        return [total, x]

    for name, first in (("total", [10.0, 10.0]), ("factor", [2.0, 2.0])):
        once.op("ASSIGN_VARIABLE", handle(once, name), first, to=[])
    count, x = graph.input("int32"), graph.input(shape=(2,))
    graph.op("CALL_ONCE", to=[], init_subgraph_index=once.index)
    before = graph.op("READ_VARIABLE", total := handle(graph, "total"))
    if where == "loop":
        total, _ = loop(graph, count, [("resource", total), ("float32", x)], add)
    elif where == "branch":
        then, otherwise = graph.subgraph(), graph.subgraph()
        then.returns(then.op("NEG", add(then, then.input("resource"), then.input())[1]))
        otherwise.input("resource")
        otherwise.returns(otherwise.op("NEG", otherwise.input()))
        flag = graph.op("GREATER", count, 0, to="bool")
        graph.op("IF", flag, total, x, then_subgraph_index=then.index, else_subgraph_index=otherwise.index)
    else:
        add(graph, total, x)
    return graph.returns(before, graph.op("READ_VARIABLE", total))


def variable(first, step, shape=None):
    """Gives a variable before and after it is assigned `step` of itself and x, whose stated shape is `shape`."""
    graph, type = Subgraph(), str(first.dtype)
    once, x = graph.subgraph(), graph.input(type, first.shape)
    once.op("ASSIGN_VARIABLE", once.op("VAR_HANDLE", to="resource"), first, to=[])
    graph.op("CALL_ONCE", to=[], init_subgraph_index=once.index)
    before = graph.op("READ_VARIABLE", handle := graph.op("VAR_HANDLE", to="resource"), to=type)
    graph.op("ASSIGN_VARIABLE", handle, after := graph.op(step, before, x, to=graph.tensor(type, shape or ())), to=[])
    return graph.returns(before, after)


def masked_attention(scale):
    """The softmax of int8 scores, of which a causal mask puts some at the lowest code of this scale."""
    graph, coarse = Subgraph(), {"type": "int8", "quantization": grid(scale, 127)}
    x = graph.op("QUANTIZE", graph.input(shape=(1, 2, 4, 4)), to=graph.tensor("int8", quantization=grid(0.05)))
    lowest = graph.constant(np.int8(-128), **coarse)
    x = graph.op("QUANTIZE", x, to=graph.tensor(**coarse))
    x = graph.op("SELECT_V2", np.tri(4, dtype=bool), x, lowest, to=graph.tensor(**coarse))
    x = graph.op("SOFTMAX", x, beta=1.0, to=graph.tensor("int8", quantization=grid(1 / 256, -128)))
    return graph.returns(graph.op("DEQUANTIZE", x))


def lstm_with_open_states(role):
    """Its variable tensors are `inputs` or `outputs` too, or another op `reads` one."""
    graph = lstm()
    if role == "reads":
        return graph.returns(graph.op("NEG", Id(2)))
    graph.table[role] += [1, 2]
    return graph


def lstm(**options):
    graph = Subgraph()
    x, states = graph.input(shape=(1, 4, 3)), [graph.tensor(shape=(1, 5), is_variable=True) for _ in range(2)]
    operands = (x, *lstm_weights(3, 5), *states)
    return graph.returns(
        graph.op("UNIDIRECTIONAL_SEQUENCE_LSTM", *operands, fused_activation_function="TANH", **options)
    )


SPARSE = np.float32([[1, 2, 0, 0], [3, 4, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [5, 6, 7, 8], [0, 9, 1, 0]])


def sparse(indices=(0, 0, 1)):
    """x + SPARSE, which is stored as compressed rows of 2 by 2 blocks."""
    graph = Subgraph()
    rows = {"is_compressed": True, "segments_type": "int32", "indices_type": "uint8"}
    rows |= {"segments": (schema.INDICES["int32"], {"values": [0, 1, 1, 3]})}
    rows |= {"indices": (schema.INDICES["uint8"], {"values": indices})}
    levels = [{"dense_size": 3}, rows, {"dense_size": 2}, {"dense_size": 2}]
    sparsity = {"traversal_order": [0, 1, 2, 3], "block_map": [0, 1], "levels": levels}
    stored = graph.constant(np.float32([1, 2, 3, 4, 5, 6, 0, 9, 7, 8, 1, 0]), shape=(6, 4), sparsity=sparsity)
    return graph.returns(
        graph.op("ADD", graph.input(shape=(6, 4)), graph.op("DENSIFY", stored, to=graph.tensor(shape=(6, 4))))
    )


def blockwise(codes, scales):
    """x times the rows of int4 codes, which have a scale for each block."""
    graph = Subgraph()
    x = graph.input(shape=(2, codes.shape[1]))
    blocks = {"scales": graph.constant(scales), "zero_points": -1, "block_size": codes.shape[1] // scales.shape[1]}
    details = {"details_type": "BLOCKWISE", "details": (schema.TABLES["Blockwise"], blocks)}
    weights = graph.constant(codes, quantization=details)
    return graph.returns(graph.op("FULLY_CONNECTED", x, weights, None, to=graph.tensor(shape=(2, len(codes)))))


def unpooled(size=2):
    """Each window's largest pixel, in its place among zeros."""
    graph, settings = Subgraph(), [2, *[size] * 4, *[0] * 5]
    results = [graph.tensor(shape=(1, 6 // size, 6 // size, 3)) for _ in range(2)]
    pooled = graph.op("MaxPoolingWithArgmax2D", graph.input(shape=(1, 6, 6, 3)), to=results, custom=settings)
    return graph.returns(graph.op("MaxUnpooling2D", *pooled, to=graph.tensor(shape=(1, 6, 6, 3)), custom=settings))


def spectrum():
    """The magnitudes, and the real and the imaginary parts, of each row's transform."""
    graph = Subgraph()
    z = graph.op("RFFT2D", graph.input(shape=(3, 1, 6)), [1, 8], to="complex64")
    z = graph.op("SQUEEZE", graph.op("RESHAPE", z, [3, 5, 1], to="complex64"), to="complex64", squeeze_dims=[-1])
    return graph.returns(*(graph.op(op, z) for op in ("COMPLEX_ABS", "REAL", "IMAG")))
