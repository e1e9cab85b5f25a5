"""Random ONNX graphs of shape and data-movement ops, valid at one input size at least."""

import random

import numpy as np
from onnx import TensorProto, helper, numpy_helper

MAX_RANK, MAX_ELEMENTS = 5, 4000


class RandomGraph:
    """Each step is tried on numpy arrays of the example's shapes, so that it fits them."""

    def __init__(self, seed):
        self.start(seed)
        pool = self.random.sample([2, 3, 4, 6], 3)
        for name in ("x", "y")[: self.random.randint(1, 2)]:
            self.shapes[name] = tuple(self.random.choice([1, *pool, *pool]) for _ in range(self.random.randint(1, 4)))
            self.declared[name] = [f"n{size}" if self.random.random() < 0.65 else size for size in self.shapes[name]]
        steps = [getattr(self, name) for name in dir(self) if name.startswith("step_")]
        steps += [self.step_reshape] * 4 + [self.step_transpose] * 3
        for _ in range(self.random.randint(3, 12)):
            x = self.random.choice(list(self.shapes)[-2:])
            made = self.random.choice(steps)(x, self.shapes[x])
            if made and 0 < len(made[1]) <= MAX_RANK and 0 < np.prod(made[1]) <= MAX_ELEMENTS:
                self.shapes[made[0]] = tuple(map(int, made[1]))

    def start(self, seed):
        self.random = random.Random(seed)
        self.nodes, self.weights, self.shapes, self.declared = [], [], {}, {}

    def outputs(self):
        made = [name for name in self.shapes if name not in self.declared] or [self.node("Neg", "x")]
        return [made[-1], self.random.choice(made)]

    def model(self):
        outputs = dict.fromkeys(self.outputs())
        inputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, dims) for name, dims in self.declared.items()]
        outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        needed, nodes = {output.name for output in outputs}, []
        for node in reversed(self.nodes):
            if needed.intersection(node.output):
                needed.update(node.input)
                nodes.insert(0, node)
        graph = helper.make_graph(nodes, "random", inputs, outputs, [w for w in self.weights if w.name in needed])
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)

    def feeds(self, count):
        """The example, then other sizes: 0 and 1 among them, and sometimes different for axes of one name."""
        for attempt in range(count):
            sizes = {}

            def size(declared, attempt=attempt, sizes=sizes):
                if isinstance(declared, int):
                    return declared
                example = int(declared[1:])
                if declared not in sizes or self.random.random() < 0.15:
                    sizes[declared] = self.random.choice([0, 1, 1, 2, 5, example, 2 * example]) if attempt else example
                return sizes[declared]

            shapes = {name: [size(dim) for dim in dims] for name, dims in self.declared.items()}
            yield {name: (np.arange(np.prod(s)) % 23 - 7).astype(np.float32).reshape(s) for name, s in shapes.items()}

    def node(self, op, *inputs, **attributes):
        names = [x if isinstance(x, str) else self.constant(x) for x in inputs]
        self.nodes.append(helper.make_node(op, names, [f"t{len(self.nodes)}"], **attributes))
        return self.nodes[-1].output[0]

    def constant(self, value):
        array = value if isinstance(value, np.ndarray) else np.array(value, np.int64)
        self.weights.append(numpy_helper.from_array(array, f"w{len(self.weights)}"))
        return self.weights[-1].name

    def size(self, wanted, near):
        """A one-element vector that is `wanted` in the example: a number, a size, or computed from sizes."""
        tensors = [near] * 6 + list(self.shapes)
        carriers = [(name, axis, size) for name in tensors for axis, size in enumerate(self.shapes[name])]
        self.random.shuffle(carriers)
        if self.random.random() < 0.2 or wanted <= 0:
            return self.constant([wanted])
        name, axis, size = next((carrier for carrier in carriers if carrier[2] == wanted), carriers[0])
        shape = self.node("Shape", name)
        if self.random.random() < 0.5:
            read = self.node("Unsqueeze", self.node("Gather", shape, axis), [0])
        else:
            read = self.node("Slice", shape, [axis], [axis + 1])
        if size == wanted:
            return read
        if wanted % size == 0 and size > 1:
            return self.node("Mul", read, self.size(wanted // size, near))
        return (
            self.node("Div", read, [size // wanted]) if size % wanted == 0 else self.node("Add", read, [wanted - size])
        )

    def sizes(self, wanted, near):
        return self.node("Concat", *(self.size(int(size), near) for size in wanted), axis=0)

    def axis(self, shape):
        return self.random.randrange(-len(shape), len(shape))

    def step_reshape(self, x, shape):
        new, at = list(shape), self.random.randrange(len(shape))
        same_count = [other for other in self.shapes.values() if np.prod(other) == np.prod(shape)]
        match self.random.randrange(5):
            case 0:
                new[at : at + 2] = [np.prod(new[at : at + 2])]
            case 1:
                part = self.random.choice([n for n in range(1, new[at] + 1) if new[at] % n == 0])
                new[at : at + 1] = [part, new[at] // part]
            case 2:
                self.random.shuffle(new)
            case _:
                new = list(self.random.choice(same_count))
        allowzero, at = self.random.random() < 0.3, self.random.randrange(len(new))
        copies = [not allowzero and shape[i : i + 1] == (n,) and self.random.random() < 0.3 for i, n in enumerate(new)]
        target = [0 if copied else size for copied, size in zip(copies, new, strict=True)]
        if not allowzero and self.random.random() < 0.4:
            target[at] = -1
        return self.node("Reshape", x, self.sizes(target, x), allowzero=int(allowzero)), new

    def step_transpose(self, x, shape):
        order = self.random.sample(range(len(shape)), len(shape))
        return self.node("Transpose", x, perm=order), [shape[axis] for axis in order]

    def step_unsqueeze(self, x, shape):
        axis = self.axis((*shape, 1))
        return self.node("Unsqueeze", x, [axis]), np.expand_dims(np.empty(shape), axis).shape

    def step_squeeze(self, x, shape):
        axis = self.axis(shape)
        return shape[axis] == 1 and (self.node("Squeeze", x, [axis]), np.empty(shape).squeeze(axis).shape)

    def step_flatten(self, x, shape):
        axis = self.random.randint(0, len(shape))
        return self.node("Flatten", x, axis=axis), [np.prod(shape[:axis]), np.prod(shape[axis:])]

    def step_slice(self, x, shape):
        axis, step = self.axis(shape), self.random.choice([1, 1, 1, 2])
        start, stop = (
            self.random.choice([0, 0, 1, -2]),
            self.random.choice([shape[axis], shape[axis] - 1, -1, 2, 2**40]),
        )
        new = list(shape)
        new[axis] = len(range(shape[axis])[start:stop:step])
        ends = [stop] if stop == 2**40 else self.size(stop, x)
        return self.node("Slice", x, self.size(start, x), ends, [axis], [step]), new

    def step_concat(self, x, shape):
        axis = self.axis(shape) % len(shape)
        fits = [
            n
            for n, s in self.shapes.items()
            if len(s) == len(shape) and (*s[:axis], *s[axis + 1 :]) == (*shape[:axis], *shape[axis + 1 :])
        ]
        other = self.random.choice(fits)
        return self.node("Concat", x, other, axis=axis), (
            *shape[:axis],
            shape[axis] + self.shapes[other][axis],
            *shape[axis + 1 :],
        )

    def step_expand(self, x, shape):
        new = [self.random.choice([1, 2, 3]) if size == 1 else size for size in shape]
        target = self.sizes(
            [-1 if a == b and self.random.random() < 0.4 else a for a, b in zip(new, shape, strict=True)], x
        )
        ones = np.ones(len(shape), np.int64)  # as PyTorch exports `expand`
        return self.node("Expand", x, self.node("Where", self.node("Equal", target, -ones), ones, target)), new

    def step_tile(self, x, shape):
        repeats = [self.random.choice([1, 1, 2]) for _ in shape]
        return self.node("Tile", x, self.sizes(repeats, x)), np.multiply(shape, repeats)

    def step_pad(self, x, shape):
        pads = [self.random.choice([0, 0, 0, 1, 2]) for _ in shape * 2]
        amounts = self.sizes(pads, x) if self.random.random() < 0.3 else pads
        return self.node("Pad", x, amounts), np.reshape(pads, (2, -1)).sum(0) + shape

    def step_binary(self, x, shape):
        other = self.random.choice(list(self.shapes))
        try:
            new = np.broadcast_shapes(shape, self.shapes[other])
        except ValueError:
            return None
        return self.node(self.random.choice(["Add", "Sub", "Max"]), x, other), new

    def step_unary(self, x, shape):
        return self.node(self.random.choice(["Neg", "Relu", "Abs"]), x), shape

    def step_fill(self, x, shape):
        value = numpy_helper.from_array(np.float32([self.random.choice([0, 1, 2])]))
        filled = self.node("ConstantOfShape", self.sizes(shape, x), value=value)
        return self.node(self.random.choice(["Add", "Mul"]), filled, x), shape

    def step_range(self, x, shape):
        count = self.node("Range", 0, self.node("Squeeze", self.size(shape[-1], x), [0]), 1)
        return self.node("Add", x, self.node("Cast", count, to=TensorProto.FLOAT)), shape

    def step_gather(self, x, shape):
        count = self.random.randint(1, shape[0])
        indices = self.node("Range", 0, self.node("Squeeze", self.size(count, x), [0]), 1)
        return self.node("Gather", x, indices), (count, *shape[1:])

    def step_sum(self, x, shape):
        axis, keep = self.axis(shape), self.random.random() < 0.5
        return self.node("ReduceSum", x, [axis], keepdims=int(keep)), np.zeros(shape).sum(axis, keepdims=keep).shape

    def step_dense(self, x, shape):
        weights = np.arange(shape[-1] * 3, dtype=np.float32).reshape(-1, 3) % 5
        rows = self.node("Gemm", self.node("Reshape", x, [-1, shape[-1]]), weights, np.float32([1, 2, 3]))
        new = (*shape[:-1], 3)
        return self.node("Reshape", rows, self.sizes(new, x)), new
