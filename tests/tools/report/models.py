"""Models whose reports have something to show."""

import random

from tests.oracles import noise, onnx_model
from tests.tools.models import perceptron

MARKUP = '</script><img src="x" onerror="document.title=1"><!-- $data &amp; 100% #1 \u2028'


def deep(blocks, steps=20, scoped=True):
    """A chain of Sin layers, in name scopes, after an Expand with a computed target."""
    chain = " ".join(f"t{index + 1} = Sin(t{index})" for index in range(blocks * steps))
    text = f"(float[N,L] x, float[1] c) => (t{blocks * steps}) {{ n = Shape(x) t0 = Expand(c, n) {chain} }}"
    model = onnx_model(text)
    for index, node in enumerate(model.graph.node[2:] if scoped else ()):
        node.name = f"/net/stage.{index // steps // 10}/block.{index // steps}/Sin_{index % steps}"
    return model


def tangle(count, scopes, seed):
    """Each layer reads two earlier ones, and lies in any of the scopes, so that those feed each other."""
    rng = random.Random(seed)
    nodes = " ".join(f"t{at + 1} = Add(t{at}, t{rng.randrange(at + 1)})" for at in range(count))
    model = onnx_model(f"(float[N] t0) => (t{count}) {{ {nodes} }}")
    for at, node in enumerate(model.graph.node):
        node.name = f"/scope{rng.randrange(scopes)}/Add_{at}"
    return model


def named_by_weights(blocks):
    """As PyTorch's newer exporters write it: only the biases tell the modules."""
    nodes, weights = [], {}
    for at in range(4 * blocks):
        nodes.append(f"p{at} = MatMul(t{at}, w{at}) s{at} = Add(p{at}, b{at}) t{at + 1} = Tanh(s{at})")
        weights |= {f"w{at}": noise(4, 4) + at, f"b{at}": noise(4) + at}
    model = onnx_model(f"(float[N,4] t0) => (t{4 * blocks}) {{ {' '.join(nodes)} }}", **weights)
    names = {f"b{at}": f"blocks.{at // 4}.dense{at % 4}.bias" for at in range(4 * blocks)}
    for tensor in model.graph.initializer:
        tensor.name = names.get(tensor.name, tensor.name)
    for node in model.graph.node:
        node.input[:] = [names.get(name, name) for name in node.input]
    return model


def branches():
    return onnx_model("""(float[2] x, float[3] other, bool flag) => (y, z) {
        wave = Sin(x)
        y = If<then_branch = a () => (float[2] p) { p = Tanh(wave) },
               else_branch = b () => (float[2] q) { e = Exp(wave) q = Cos(e) }>(flag)
        z = Relu(other) }""")


def loop():
    return onnx_model("""(float[2] x) => (z) {
        trips = Constant<value_int = 500>() go = Constant<value = bool {1}>() start = Sin(x)
        y = Loop<body = step (int64 i, bool on, float[2] state) => (bool again, float[2] next) {
            again = Identity(on) next = Tanh(state) }>(trips, go, start)
        z = Relu(y) }""")


def long_formulas():
    return onnx_model("""(float[rows_of_the_first,2] a, float[rows_of_the_second,2] b) => (y) {
        wave = Sin(a) both = Concat<axis=0>(wave, b) y = Relu(both) }""")


def with_faint_weight():
    weights = noise(64, 64)
    weights[3] = 1e-6
    return perceptron(weights)


def with_markup():
    model = perceptron()
    for node in model.graph.node:
        node.name = MARKUP
    model.graph.name = model.graph.input[0].type.tensor_type.shape.dim[0].dim_param = MARKUP
    model.graph.output[0].name = model.graph.node[-1].output[0] = MARKUP
    return model
