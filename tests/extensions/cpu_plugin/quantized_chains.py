"""Random chains of ops around a quantizing pair, across which the plugin moves the pair's scale and zero point.

To try many more than the tests do: python -m tests.extensions.cpu_plugin.quantized_chains FIRST_SEED COUNT
"""

import sys
from random import Random

import numpy as np

import mo
from tests.oracles import compile_ir, noise, onnx_model, onnxruntime_answers

# Few and small, so that unrelated axes often agree, as many faults need.
SIZES = (1, 2, 3, 4, 4, 8)


class Chain:
    """Each step appends nodes, and is given the shape that onnxruntime finds at the chain's end."""

    def __init__(self, seed):
        self.random, self.lines, self.weights, self.end = Random(seed), [], {}, "x"
        self.pick = self.random.choice
        shape = [self.pick((1, 2)), *(self.pick(SIZES) for _ in range(self.pick((1, 2, 3, 3))))]
        is_open = self.pick(([], [0], [0, 2, 3]))
        self.sizes = ",".join(f"n{axis}" if axis in is_open else str(size) for axis, size in enumerate(shape))
        self.feed = {"x": noise(*shape, seed=seed) * 2}
        for step in self.random.choices(_STEPS, k=self.pick((0, 0, 1, 3))):
            self.attempt(step)
        self.attempt(quantize)
        for step in self.random.choices(_STEPS, k=self.pick((1, 2, 3, 4))):
            self.attempt(step)

    def attempt(self, step):
        before = self.lines.copy(), self.weights.copy(), self.end
        shape = self.answer().shape
        try:
            step(self, shape)
            is_kept = (answer := self.answer()).size > 0 and 1 < answer.ndim < 6 and np.isfinite(answer).all()
        except Exception:  # the step does not fit this shape, and onnxruntime's errors have no closer base
            is_kept = False
        if not is_kept:
            self.lines, self.weights, self.end = before

    def node(self, op, *inputs):
        """A string names a tensor, and anything else becomes a weight."""
        names = [x if isinstance(x, str) else self.weight(x) for x in inputs]
        self.lines.append(f"t{len(self.lines)} = {op}({', '.join(names)})")
        return f"t{len(self.lines) - 1}"

    def then(self, op, *others):
        self.end = self.node(op, self.end, *others)

    def weight(self, value):
        self.weights[name := f"w{len(self.weights)}"] = value
        return name

    def floats(self, *shape):
        return noise(*shape, seed=self.random.randrange(1000)) if shape else np.float32(self.random.gauss(0, 1))

    def steps(self, *shape):
        return np.float32(0.02 + 0.05 * np.abs(self.floats(*shape)))

    def filters(self, *shape, axis):
        """Weights, mostly as codes. These keep within 7 bits, since kernels without VNNI saturate beyond."""
        if self.random.random() < 0.3:
            return self.floats(*shape)
        codes = (self.floats(*shape) * 20).clip(-63, 63).astype(np.int8)
        return self.node(f"DequantizeLinear<axis={axis}>", codes, self.steps(*self.pick(([], [shape[axis]]))))

    def model(self):
        text = "\n".join([f"(float[{self.sizes}] x) => (y) {{", *self.lines, f"y = Identity({self.end}) }}"])
        return onnx_model(text, 20, **self.weights)

    def answer(self):
        return onnxruntime_answers(self.model(), self.feed)["y"]


def quantize(c, shape):
    axis = c.random.randrange(len(shape))
    sizes = [shape[axis]] if c.random.random() < 0.2 else []
    zero = c.pick((np.uint8(0), np.uint8(128), np.uint8(97), np.int8(0), np.int8(-11)))
    grid = c.weight(c.steps(*sizes)), c.weight(np.full(sizes, zero))
    c.then(f"QuantizeLinear<axis={axis}>", *grid)
    c.then(f"DequantizeLinear<axis={axis}>", *grid)


def with_constant(c, shape):
    axis = c.random.randrange(len(shape))
    sizes = c.pick(([], [shape[axis], *[1] * (len(shape) - axis - 1)], [c.pick(SIZES), *[1] * (len(shape) - 2)]))
    op, term = c.pick(("Add", "Sub", "Mul", "Mul", "Div", "Max")), c.floats(*sizes)
    operands = [c.end, np.float32(term + np.sign(term) / 4)]
    c.end = c.node(op, *(operands if op == "Div" or c.random.random() < 0.8 else operands[::-1]))


def activate(c, shape):
    c.then(c.pick(("Relu", "Relu", "Neg", "Abs", "LeakyRelu<alpha=0.1>", "Sigmoid", "HardSwish", "Softmax")))


def clip(c, shape):
    c.then("Clip", *c.pick(([0.0, 6.0], [-1.0, 1.0], [0.3, 0.9], [-100.0, 100.0], sorted([c.floats(), c.floats()]))))


def join(c, shape):
    main = c.end
    c.end = c.pick((main, "x"))
    c.pick((quantize, quantize, activate, with_constant))(c, shape)
    c.then(c.pick(("Add", "Sub", "Mul", f"Concat<axis={c.random.randrange(len(shape))}>")), main)


def move(c, shape):
    rank, axis = len(shape), c.random.randrange(len(shape))
    moves = [
        (f"Transpose<perm={c.random.sample(range(rank), rank)}>",),
        (f"Flatten<axis={axis}>",),
        ("Reshape", c.pick(([0, -1], [0, 0, -1], [0, -1, 2], [-1, shape[-1]], [0, 1, -1, shape[-1]]))),
        ("Unsqueeze", [axis]),
        ("Squeeze", [axis]),
        ("Slice", [c.pick((0, 1))], [c.pick((-1, 9))], [axis], [c.pick((1, 2))]),
        (f"Gather<axis={axis}>", c.pick((0, [0], [-1, 0], [[0, -1]]))),
        ("Tile", [2 if at == axis else 1 for at in range(rank)]),
        ("Expand", [c.pick(SIZES), *[1] * (rank - axis - 1)]),
        ("DepthToSpace<blocksize=2>",),
        ("SpaceToDepth<blocksize=2>",),
        (f'Resize<mode="{c.pick(("nearest", "linear"))}">', '""', [1.0, 1.0, *[2.0] * (rank - 2)]),
    ]
    c.then(*c.pick(moves))


def pad(c, shape):
    amounts = [c.pick((0, 0, 1)) for _ in 2 * shape]
    c.then(*c.pick((("Pad", amounts), ("Pad", amounts, c.floats()), ('Pad<mode="edge">', amounts))))


def reduce(c, shape):
    op = c.pick(("ReduceMean", "ReduceSum", "ReduceMax", "ReduceMin"))
    c.then(f"{op}<keepdims={c.pick((0, 1))}>", c.random.sample(range(len(shape)), c.pick((1, 2))))


def pool(c, shape):
    axes = len(shape) - 2
    window = f"kernel_shape={[2] * axes}, pads={[c.pick((0, 1))] * 2 * axes}"
    c.then(c.pick((f"MaxPool<{window}>", f"AveragePool<{window}>", "GlobalAveragePool", "GlobalMaxPool")))


def normalize(c, shape):
    channels = shape[1]
    if c.pick((True, False)):
        c.then("BatchNormalization", *(c.floats(channels) for _ in range(3)), c.steps(channels) * 10)
    else:
        c.then("LayerNormalization<epsilon=0.01>", c.floats(shape[-1]))


def convolve(c, shape):
    axes, channels, size, group = len(shape) - 2, shape[1], c.pick((1, 1, 2, 3)), c.pick((1, 1, shape[1]))
    window = f"group={group}, pads={[c.pick((0, size // 2))] * 2 * axes}, strides={[c.pick((1, 1, 2))] * axes}"
    if c.random.random() < 0.75:
        weights = c.filters(group * c.pick((1, 4)), channels // group, *[size] * axes, axis=0)
        c.then(f"Conv<{window}>", weights)
    else:
        c.then(f"ConvTranspose<{window}>", c.filters(channels, c.pick((1, 4)), *[size] * axes, axis=1))


def multiply_matrices(c, shape):
    c.then("MatMul", c.filters(shape[-1], c.pick(SIZES), axis=1))


def multiply_by_itself(c, shape):
    c.then("MatMul", c.node(f"Transpose<perm={[*range(len(shape) - 2), len(shape) - 1, len(shape) - 2]}>", c.end))


_STEPS = [quantize, activate, clip, join, pad, reduce, pool, normalize, multiply_by_itself]
_STEPS += [*[with_constant, move] * 3, *[convolve, multiply_matrices] * 2]


def distance(chain):
    """Between the IR's answer and onnxruntime's, over the largest magnitude in the latter."""
    got, want = compile_ir(mo.convert_model(chain.model(), compress_to_fp16=False))(chain.feed)[0], chain.answer()
    return np.abs(got - want).max() / max(np.abs(want).max(), 1) if got.shape == want.shape else np.inf


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for seed in range(first, first + count):
        try:
            verdict = "" if (found := distance(Chain(seed))) < 1e-3 else f"off by {found:.3g}"
        except (RuntimeError, mo.Error) as error:
            verdict = " ".join(str(error).split())[-100:]
        if verdict:
            print(f"{seed}: {verdict}", flush=True)
