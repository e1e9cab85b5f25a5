"""Random ONNX graphs of the arithmetic that fusions look for, in many spellings and with near misses."""

import math

import numpy as np

from tests.extensions.middle.random_graphs import RandomGraph


class RandomLayers(RandomGraph):
    """One input, whose first size may be open, and a few layers that each read one of the latest tensors."""

    def __init__(self, seed):
        self.start(seed)
        self.numbers = np.random.default_rng(seed)
        shape = tuple(self.pick(1, 2, 3, 3, 4) for _ in range(self.pick(2, 3, 3, 4, 4, 4, 5)))
        self.shapes["x"], self.declared["x"] = shape, [f"n{size}" if self.chance(0.3) else size for size in shape]
        layers = [getattr(self, name) for name in dir(self) if name.startswith("layer_")]
        layers += [self.layer_transpose, self.layer_arithmetic] * 2
        for _ in range(self.random.randint(2, 7)):
            x = list(self.shapes)[-1] if self.chance(0.8) else self.pick(*self.shapes)
            made = self.pick(*layers)(x, self.shapes[x])
            if made and len(made[1]) > 1:
                self.shapes[made[0]] = tuple(map(int, made[1]))

    def outputs(self):
        return super().outputs() + [
            node.output[0] for node in self.nodes if node.op_type != "IsNaN" and self.chance(0.03)
        ]

    def example(self):
        return {"x": self.noise(*self.shapes["x"])}

    def pick(self, *choices):
        return self.random.choice(choices)

    def chance(self, probability):
        return self.random.random() < probability

    def noise(self, *shape):
        return np.asarray(self.numbers.uniform(0.3, 1, shape) * self.numbers.choice([-1, 1], shape), np.float32)

    def number(self, value):
        """Mostly `value`, and now and then a near miss."""
        return np.full(self.pick((), (), (1,)), value * (1.1 if self.chance(0.04) else 1), np.float32)

    def commuted(self, op, *operands):
        return self.node(op, *operands[:: self.pick(1, -1)])

    def scaled(self, x, factor):
        if self.chance(0.5):
            return self.node("Div", x, self.number(1 / factor))
        return self.commuted("Mul", x, self.number(factor))

    def broadcastable(self, shape):
        """A shape that varies along one axis, along several or along none."""
        kept = self.pick([1], [1], [len(shape) - 1], [], [axis for axis in range(len(shape)) if self.chance(0.5)])
        sizes = [size if axis in kept else 1 for axis, size in enumerate(shape)]
        return sizes[self.random.randint(0, min(kept, default=len(shape))) :]

    def some_axes(self, shape):
        axes = self.random.sample(range(len(shape)), self.random.randint(1, len(shape)))
        return [axis - self.pick(0, len(shape)) for axis in axes]

    def layer_arithmetic(self, x, shape):
        op = self.pick("Add", "Sub", "Mul", "Mul", "Div", "Max", "Min")
        sizes = self.broadcastable(shape) if self.chance(0.9) else [self.pick(2, 3) if n == 1 else 1 for n in shape]
        sizes = [1] * (len(shape) < 5 and self.chance(0.05)) * (len(shape) + 1 - len(sizes)) + sizes
        operand = self.noise(*sizes)
        made = self.node(op, x, operand) if op == "Div" else self.commuted(op, x, operand)
        return made, np.broadcast_shapes(shape, sizes)

    def layer_join(self, x, shape):
        other = self.pick(*(name for name, sizes in self.shapes.items() if sizes == shape))
        if self.chance(0.6):
            return self.commuted(self.pick("Add", "Sub", "Max"), x, other), shape
        axis = self.axis(shape)
        return self.node("Concat", x, other, axis=axis), np.concatenate([np.empty(shape)] * 2, axis).shape

    def layer_transpose(self, x, shape):
        rank = len(shape)
        order = self.pick(
            [0, *range(2, rank), 1], [0, rank - 1, *range(1, rank - 1)], self.random.sample(range(rank), rank)
        )
        return self.node("Transpose", x, perm=order), [shape[axis] for axis in order]

    def layer_reduce(self, x, shape):
        axes, keep = self.some_axes(shape)[:2], self.chance(0.7)
        made = self.node(self.pick("ReduceMean", "ReduceMax", "ReduceL2"), x, axes=axes, keepdims=keep)
        return made, np.zeros(shape).sum(tuple(axes), keepdims=keep).shape

    def layer_cut(self, x, shape):
        axis, sizes = self.axis(shape), list(shape)
        if shape[axis] == 1:
            return None
        sizes[axis] -= 1
        if self.chance(0.5):
            return self.node("Slice", x, [1], [99], [axis]), sizes
        made = self.node("Split", x, [sizes[axis], 1], axis=axis)
        self.nodes[-1].output.append(f"{made}_rest")
        return made, sizes

    def layer_pad(self, x, shape):
        first = self.pick(0, 2, 2)
        before, after = ([self.pick(0, 1, 2) * (axis >= first) for axis in range(len(shape))] for _ in range(2))
        fill, mode = np.array(self.pick(0, 0, 0, 1), np.float32), self.pick("constant", "constant", "edge")
        return self.node("Pad", x, before + after, fill, mode=mode), np.add(shape, before) + after

    def layer_linear(self, x, shape):
        width = self.pick(1, 3, 4)
        return self.node("MatMul", x, self.noise(shape[-1], width)), (*shape[:-1], width)

    def layer_convolution(self, x, shape):
        if len(shape) < 3:
            return None
        if self.chance(0.3):
            x, shape = self.layer_pad(x, shape)
        groups = self.pick(*(count for count in (1, 2, shape[1]) if shape[1] % count == 0))
        each, stride, pad = self.pick(1, 2, 3), self.pick(1, 1, 2), self.pick(0, 0, 1)
        kernel, spatial = [self.random.randint(1, min(size, 3)) for size in shape[2:]], np.array(shape[2:])
        bias = [self.noise(groups * each)] * self.chance(0.5)
        attributes = {"group": int(groups), "strides": [stride] * len(kernel)}
        if self.chance(0.25):
            made = self.node("ConvTranspose", x, self.noise(shape[1], each, *kernel), *bias, **attributes)
            return made, (shape[0], groups * each, *(spatial - 1) * stride + kernel)
        weights = self.noise(groups * each, shape[1] // groups, *kernel)
        made = self.node("Conv", x, weights, *bias, pads=[pad] * 2 * len(kernel), **attributes)
        return made, (shape[0], groups * each, *(spatial + 2 * pad - kernel) // stride + 1)

    def layer_batch_normalization(self, x, shape):
        x, shape = self.pick(self.layer_convolution, self.layer_linear)(x, shape) or (x, shape)
        terms = [self.noise(shape[1]) for _ in range(4)]
        return self.node("BatchNormalization", x, *terms[:3], np.abs(terms[3])), shape

    def layer_activation(self, x, shape):
        kind, factor = self.pick("erf", "tanh", "sigmoid", "softplus", "clip", "extremes"), 1
        if kind == "erf":
            gate, factor = self.commuted("Add", self.node("Erf", self.scaled(x, 0.5**0.5)), self.number(1)), 0.5
        elif kind == "tanh":
            cubic = self.commuted("Add", x, self.scaled(self.node("Pow", x, np.array(3, np.float32)), 0.044715))
            tanh = self.node("Tanh", self.scaled(cubic, math.sqrt(2 / math.pi)))
            gate, factor = self.commuted("Add", tanh, self.number(1)), 0.5
        elif kind == "sigmoid":
            gate = self.node("Sigmoid", self.scaled(x, self.pick(1, 1.702, -1)))
        elif kind == "softplus":
            gate = self.node("Tanh", self.node("Softplus", x))
        else:
            shifted, factor = self.commuted("Add", x, self.number(3)), 1 / 6
            if kind == "clip":
                gate = self.node("Clip", shifted, np.array(0, np.float32), np.array(self.pick(6, 6, 3), np.float32))
            else:
                gate = self.commuted("Min", self.node("Relu", shifted), self.number(6))
        first, second = [x, gate][:: self.pick(1, -1)]
        if self.chance(0.5):
            return self.commuted("Mul", self.scaled(first, factor), second), shape
        return self.scaled(self.node("Mul", first, second) if self.chance(0.8) else gate, factor), shape

    def layer_normalization(self, x, shape):
        axes = self.pick([-1], list(range(1, len(shape))), list(range(len(shape)))[2:] or [1], self.some_axes(shape))

        def mean_of(tensor):
            return self.node("ReduceMean", tensor, axes=self.some_axes(shape) if self.chance(0.05) else axes)

        def square(tensor):
            return self.node("Mul", tensor, tensor) if self.chance(0.5) else self.node("Pow", tensor, np.array(2, "f"))

        mean, eps, gain = mean_of(x), self.number(0.25), self.noise(*self.broadcastable(shape))
        centered = self.node("Sub", x, mean)
        if self.chance(0.2):
            deviation = self.commuted("Add", self.node("Sqrt", mean_of(square(centered))), eps)
        elif self.chance(0.2):
            variance = self.node("Relu", self.node("Sub", mean_of(square(x)), square(mean)))
            deviation = self.node("Sqrt", self.commuted("Add", variance, eps))
        else:
            deviation = self.node("Sqrt", self.commuted("Add", mean_of(square(centered)), eps))
        if self.chance(0.5):
            return self.node("Div", centered, deviation), shape
        gain = self.commuted("Mul", self.node("Reciprocal", deviation), gain)
        if self.chance(0.5):
            return self.commuted("Mul", centered, gain), shape
        shift = self.node(self.pick("Sub", "Sub", "Add"), self.noise(shape[-1]), self.commuted("Mul", mean, gain))
        return self.commuted("Add", self.commuted("Mul", x, gain), shift), shape

    def layer_attention(self, x, shape):
        rank, (value, result) = len(shape), self.layer_linear(x, shape)
        key = self.node("Transpose", self.node("Tanh", x), perm=[*range(rank - 2), rank - 1, rank - 2])
        query, key = (self.scaled(each, 0.7) if self.chance(0.3) else each for each in (x, key))
        scores = self.scaled(self.node("MatMul", query, key), self.pick(1, shape[-1] ** -0.5, -0.3))
        hidden, is_guarded = self.pick(None, -1e4, np.finfo("f").min, -np.inf), self.chance(0.3)
        if hidden is not None:
            sizes = [self.pick(size, size, 1) for size in (*shape[:-1], shape[-2])][self.random.randrange(rank) :]
            visible = self.noise(*sizes) > 0
            if hidden == -1e4 or (hidden == -np.inf and not is_guarded):
                visible[..., 0] = True
            scores = self.commuted("Add", scores, np.where(visible, 0, hidden).astype(np.float32))
        weights = self.node("Softmax", scores, axis=-1 if is_guarded else self.pick(-1, -1, rank - 1))
        if is_guarded:
            weights = self.node("Where", self.node("IsNaN", weights), self.number(0), weights)
        return self.node("MatMul", weights, value), result
