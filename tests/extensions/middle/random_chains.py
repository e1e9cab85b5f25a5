"""Random chains of steps on an image, each valid at any size: computed borders, layers, attention and control flow."""

from random import Random

import numpy as np

from tests.oracles import noise, onnx_model

CHANNELS = 4


class RandomChain:
    """Each step keeps the rank and the channels, and leaves no axis empty."""

    def __init__(self, seed):
        self.random, self.lines, self.weights = Random(seed), [], {}
        steps = [self.pad, self.slice, self.convolve, self.attend, self.normalize, self.branch, self.loop]
        self.last = "x"
        for step in self.random.choices(steps, k=3):
            self.last = step(self.last)

    def model(self, sizes):
        text = f"(float[{','.join(map(str, sizes))}] x) => (y) {{ {' '.join(self.lines)} y = Identity({self.last}) }}"
        return onnx_model(text, **self.weights)

    def op(self, op, *operands):
        """Operands that are not names become initializers."""
        names = [x if isinstance(x, str) else self.constant(x) for x in operands]
        self.lines.append(f"t{len(self.lines)} = {op}({', '.join(names)})")
        return f"t{len(self.lines) - 1}"

    def constant(self, value):
        self.weights[name := f"c{len(self.weights)}"] = value
        return name

    def count(self, x):
        """A vector of one number from 0 to 2, by float arithmetic on a size."""
        size = self.op("Cast<to=1>", self.op("Gather", self.op("Shape", x), [self.random.choice([0, 2, 3])]))
        rounded = self.op(self.random.choice(["Floor", "Ceil"]), self.op("Mul", size, self.random.choice([0.5, 1.5])))
        return self.op("Mod", self.op("Cast<to=7>", rounded), [3])

    def pad(self, x):
        """One row more in front, and at most one fewer behind."""
        return self.op("Pad", x, self.op("Concat<axis=0>", [0, 0, 1, 0, 0, 0], self.op("Sub", self.count(x), [1]), [0]))

    def slice(self, x):
        axis, count = [self.random.choice([2, 3])], self.count(x)
        if self.random.random() < 0.5:
            return self.op("Slice", x, [0], self.op("Add", count, [1]), axis)
        return self.op("Slice", x, [-1], self.op("Sub", [-2], count), axis, [-1])

    def convolve(self, x):
        op, kernel = self.random.choice([("Conv", 1), ("Conv", 3), ("ConvTranspose", 3)])
        if self.random.random() < 0.5:
            x = self.op("Pad", x, [0, 0, 1, 0, 0, 0, 1, 1])
        strides = self.random.choices([1, 2], k=2)
        return self.op(f"{op}<strides={strides}, pads=[1,1,1,1]>", x, noise(CHANNELS, CHANNELS, kernel, kernel) / 4)

    def attend(self, x):
        scores = self.op("MatMul", self.op("Tanh", x), self.op("Transpose<perm=[0,1,3,2]>", x))
        attended = self.op("MatMul", self.op("Softmax", self.op("Mul", scores, 0.5)), x)
        return self.op("Mul", attended, self.op("Tanh", self.op("Softplus", attended)))

    def normalize(self, x):
        """Signs lie on the grid, so that no rounding error can tip a code."""
        grid = 0.25, np.uint8(128)
        signs = self.op("Sign", self.op("Sub", x, 0.123))
        real = self.op("DequantizeLinear", self.op("QuantizeLinear", signs, *grid), *grid)
        centered = self.op("Sub", real, self.op("ReduceMean<axes=[-1]>", real))
        variance = self.op("ReduceMean<axes=[-1]>", self.op("Mul", centered, centered))
        return self.op("Div", centered, self.op("Sqrt", self.op("Add", variance, 0.5)))

    def branch(self, x):
        n = len(self.lines)
        then, otherwise = (
            f"a () => (a{n}) {{ a{n} = Concat<axis=3>({x}, {x}) }}",
            f"b () => (b{n}) {{ b{n} = Neg({x}) }}",
        )
        return self.op(f"If<then_branch = {then}, else_branch = {otherwise}>", self.op("Less", self.count(x), [1]))

    def loop(self, x):
        n = len(self.lines)
        step = self.random.choice(["Add", "Concat<axis=2>"])
        body = f"""g (int64 i{n}, bool go{n}, float[?,?,?,?] s{n}) => (bool more{n}, next{n}) {{
            more{n} = Identity(go{n}) next{n} = {step}(s{n}, {x}) }}"""
        return self.op(f"Loop<body = {body}>", self.op("Squeeze", self.count(x)), True, x)
