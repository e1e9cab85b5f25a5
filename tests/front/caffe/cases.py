"""Tiny nets with random parameters, for every layer of BVLC Caffe. `record.py` imports this in Caffe's Python 3.6.

Each generator takes a `random.Random`, and returns the layers and two sets of shapes for the inputs x0, x1 and so on.
"""


def text(**fields):
    """A list repeats its field, a dict is a block, None is left out, and a word in capitals has no quotes."""
    words = []
    for key, values in fields.items():
        for value in values if isinstance(values, list) else [] if values is None else [values]:
            if isinstance(value, dict):
                words.append(f"{key} {{ {text(**value)} }}")
            elif isinstance(value, str) and (key == "type" or not value.isupper()):
                words.append(f'{key}: "{value}"')
            else:
                words.append(f"{key}: {str(value).lower() if isinstance(value, bool) else value}")
    return " ".join(words)


def layer(kind, bottom="x0", top="y", block=None, name=None, **parameters):
    own = {f"{block or kind.lower()}_param": parameters} if parameters else {}
    return text(layer=dict(name=name or kind.lower(), type=kind, bottom=bottom, top=top, **own)) + "\n"


def inputs(*shapes):
    return "".join(text(input=f"x{at}", input_shape={"dim": list(sizes)}) + "\n" for at, sizes in enumerate(shapes))


def numbered(stem, count):
    return [f"{stem}{at}" for at in range(count)]


def sizes(r, rank, low=2, high=4):
    return [r.randint(low, high) for _ in range(rank)]


def grown(r, shape, fixed=()):
    """The same shape, but larger on the axes that no weight depends on."""
    return [size + (0 if axis in fixed else r.randint(1, 2)) for axis, size in enumerate(shape)]


def one(r, net, shape, fixed=()):
    return net, [shape], [grown(r, shape, fixed)]


def maybe(r, *values):
    return r.choice([None, *values])


def either_end(r, axis, rank):
    return axis - rank * r.randint(0, 1)


def window(r, rank, per_axis):
    found = {}
    for name, stem, low, high in ("kernel_size", "kernel", 1, 3), ("stride", "stride", 1, 3), ("pad", "pad", 0, 1):
        form = r.choice(["one", "sides" if rank == 2 else "one", "list" if per_axis else "one"])
        if form == "sides":
            found.update({f"{stem}_{side}": r.randint(low, high) for side in "hw"})
        else:
            found[name] = sizes(r, rank if form == "list" else 1, low, high)
    return found


def convolution(r, kind="Convolution"):
    rank, axis, group, count = (
        r.choice([1, 2, 2, 2, 3]),
        r.choice([1, 1, 1, 0, 2]),
        r.randint(1, 3),
        r.choice([1, 1, 2]),
    )
    own = dict(window(r, rank, True), dilation=maybe(r, 2, sizes(r, rank, 1, 2)), axis=axis, group=group)
    own.update(num_output=group * r.randint(1, 2), bias_term=maybe(r, False))
    shape = [*sizes(r, axis, 1, 2), group * r.randint(1, 2), *sizes(r, rank, 5, 6)]
    net = layer(kind, numbered("x", count), numbered("y", count), "convolution", **own)
    return net, [shape] * count, [grown(r, shape, [axis])] * count


def deconvolution(r):
    return convolution(r, "Deconvolution")


def im2col(r):
    net = layer("Im2col", block="convolution", dilation=maybe(r, 2), **window(r, 2, True))
    return one(r, net, [1, 2, *sizes(r, 2, 5, 6)])


def pooling(r):
    own, pool = window(r, 2, False), r.choice(["MAX", "AVE"])
    if any(value in (1, [1]) for name, value in own.items() if name.startswith("kernel")):
        own = {name: value for name, value in own.items() if not name.startswith("pad")}
    own = {"global_pooling": True} if r.random() < 0.15 else own
    tops = numbered("y", r.randint(1, 2) if pool == "MAX" else 1)
    return one(r, layer("Pooling", top=tops, pool=pool, **own), [1, 2, *sizes(r, 2, 3, 8)])


def pooling_wider_than_the_image(r):
    net = layer("Pooling", pool=r.choice(["MAX", "AVE"]), kernel_size=5, stride=r.randint(3, 4), pad=maybe(r, 1))
    return one(r, net, [1, 2, *sizes(r, 2, 3, 4)])


def spp(r):
    net = layer("SPP", pyramid_height=r.randint(1, 3), pool=maybe(r, "AVE"))
    return one(r, net, [1, 2, *sizes(r, 2, 7, 11)])


def inner_product(r):
    rank = r.randint(2, 4)
    axis = r.randrange(rank)
    own = {"axis": either_end(r, axis, rank), "transpose": maybe(r, True), "bias_term": maybe(r, False)}
    net = layer("InnerProduct", block="inner_product", num_output=r.randint(1, 3), **own)
    return one(r, net, sizes(r, rank, 1, 3), range(axis, rank))


def embed(r):
    ids = layer("ArgMax", top="ids", axis=1, top_k=r.randint(1, 2))
    return one(r, ids + layer("Embed", "ids", num_output=3, input_dim=5, bias_term=maybe(r, False)), [2, 5], [1])


def activations(r):
    affine = {"scale": maybe(r, 0.5, 2), "shift": maybe(r, 1.5), "base": maybe(r, 2, 10)}
    net = "".join(layer(kind, top=kind.lower()) for kind in ("AbsVal", "BNLL", "Sigmoid", "TanH", "Dropout"))
    net += layer("ReLU", top="relu", negative_slope=maybe(r, 0.1, -2)) + layer("ELU", top="elu", alpha=maybe(r, 0.3))
    net += layer("Threshold", top="threshold", threshold=maybe(r, 0.4)) + layer("Exp", top="exp", **affine)
    net += layer("Log", "absval", "log", **affine) + layer("Power", "sigmoid", "root", name="root", power=-0.5)
    net += layer("Power", power=maybe(r, 0, 2, 3), scale=maybe(r, 0, -2), shift=maybe(r, 0.5))
    return one(r, net, sizes(r, r.randint(1, 4)))


def prelu(r):
    return one(r, layer("PReLU", channel_shared=maybe(r, True)), sizes(r, r.randint(2, 4), 1, 3), [1])


def softmax(r):
    rank = r.randint(2, 4)
    return one(r, layer("Softmax", axis=maybe(r, *range(-rank, rank))), sizes(r, rank))


def batch_norm(r):
    net = layer("BatchNorm", block="batch_norm", eps=maybe(r, 0.1), use_global_stats=maybe(r, True, False))
    return one(r, net, sizes(r, r.randint(2, 5), 3, 3), [1])


def lrn(r):
    own = {"local_size": maybe(r, 1, 3, 7), "alpha": maybe(r, 0.2), "beta": maybe(r, 0.6, 1), "k": maybe(r, 2)}
    return one(
        r, layer("LRN", norm_region=maybe(r, "WITHIN_CHANNEL"), **own), [1, *sizes(r, 3, 2, 5)], maybe(r, [1]) or ()
    )


def mvn(r):
    own = {"normalize_variance": maybe(r, False), "across_channels": maybe(r, True), "eps": maybe(r, 0.1)}
    return one(r, layer("MVN", **own), sizes(r, r.randint(2, 4)))


def scale(r, kind="Scale"):
    rank = r.randint(1, 4)
    axis, shape = r.randrange(rank), sizes(r, rank, 1, 3)
    count = r.randint(0, rank - axis)
    own = {"axis": either_end(r, axis, rank), "bias_term": maybe(r, True) if kind == "Scale" else None}
    other = grown(r, shape, range(axis, axis + count))
    if count and r.random() < 0.4:
        return (layer(kind, ["x0", "x1"], **own), *([each, shape[axis : axis + count]] for each in (shape, other)))
    return layer(kind, num_axes=-1 if axis + count == rank else count, **own), [shape], [other]


def bias(r):
    return scale(r, "Bias")


def eltwise(r):
    count, operation, shape = r.randint(2, 3), maybe(r, "PROD", "SUM", "MAX"), sizes(r, r.randint(1, 4))
    coeff = None if operation == "PROD" else maybe(r, [r.choice([1, -1, 0.5]) for _ in range(count)])
    return (
        layer("Eltwise", numbered("x", count), operation=operation, coeff=coeff),
        [shape] * count,
        [grown(r, shape)] * count,
    )


def reduction(r):
    rank = r.randint(1, 4)
    own = {
        "operation": maybe(r, "ASUM", "SUMSQ", "MEAN"),
        "axis": maybe(r, *range(-rank, rank)),
        "coeff": maybe(r, -0.5),
    }
    return one(r, layer("Reduction", **own), sizes(r, rank))


def arg_max(r):
    rank, ties = r.randint(2, 4), layer(r.choice(["Threshold", "ReLU", "TanH"]), top="ties")
    own = {"out_max_val": maybe(r, True), "top_k": maybe(r, 2, 3), "axis": maybe(r, None, r.randrange(-rank, rank))}
    return one(r, ties + layer("ArgMax", "ties", **own), sizes(r, rank, 3, 4))


def slice_and_concat(r):
    rank, points = r.randint(2, 4), maybe(r, [1, 4], [2, 3])
    axis, shape = r.randrange(rank), sizes(r, rank, 1, 2)
    shape[axis], where = 6, either_end(r, axis, rank)
    net = layer("Slice", top=["a", "b", "c"], slice_point=points, **r.choice([{"axis": where}, {"slice_dim": axis}]))
    net += layer("Split", "a", ["d", "e"]) + layer("Silence", "e", [])
    net += layer("Concat", ["c", "d", "c"], **r.choice([{"axis": where}, {"concat_dim": axis}]))
    return one(r, net, shape, [] if points else [axis])


def flatten(r):
    first, last = sorted(sizes(r, 2, 0, 3))
    return one(r, layer("Flatten", axis=either_end(r, first, 4), end_axis=either_end(r, last, 4)), sizes(r, 4, 1, 3))


def reshape(r):
    first, end = sorted(sizes(r, 2, 0, 4))
    dims = r.choice([[-1], [2, -1], [0, -1, 1], [-1, 1, 2]]) if end > first else [1] * r.randint(1, 2)
    own = {"axis": either_end(r, first, 5), "num_axes": -1 if end == 4 else end - first}
    return layer("Reshape", shape={"dim": dims}, **own), [[2, 2, 4, 2]], [[4, 2, 2, 4]]


def tile(r):
    return one(r, layer("Tile", tiles=r.randint(1, 3), axis=maybe(r, 0, -1)), sizes(r, 3, 1, 3), [0])


def crop(r):
    axis = r.randrange(4)
    net = layer("Crop", ["x0", "x1"], axis=either_end(r, axis, 4), offset=maybe(r, 1, sizes(r, 4 - axis, 0, 1)))
    return net, [sizes(r, 4, 3, 3), sizes(r, 4, 1, 2)], [sizes(r, 4, 3, 4), sizes(r, 4, 1, 2)]


def rows(r):
    net = layer("ArgMax", "x1", "best", axis=1) + layer("Flatten", "best", "order", axis=0)
    net += layer("BatchReindex", ["x0", "order"]) + layer("Threshold", "x2", "kept", threshold=-0.5)
    net += layer("Filter", ["x0", "x2", "kept"], ["a", "b"])
    return (net, *([[count, 2, 3], [r.randint(1, 5), count], [count, 1]] for count in (5, 7)))


def constants(r):
    net = layer("Parameter", [], "p", shape={"dim": [2, 3]})
    net += layer("DummyData", [], "d", "dummy_data", shape={"dim": [2, 3]}, data_filler=maybe(r, {"value": 2}))
    return one(r, net + layer("Concat", ["x0", "p", "d"], axis=1), [2, 1], [0])


def shared_memory(r):
    """Layers in place on blobs that lie in the memory of others, which are read before, afterwards, or never."""
    views = [
        layer("Flatten", "a", "b") + layer("Reshape", "b", "c", shape={"dim": [-1]}),
        layer("Split", "a", ["b", "c"]),
        layer("Concat", "a", "b") + layer("Split", "b", ["c", "d"]),
    ]
    net = layer("TanH", top="a") + r.choice(views) + layer("Exp", "a", "before") + layer("ReLU", "c", "c")
    net += r.choice(["", layer("Sigmoid", "c", "c")]) + r.choice(["", layer("Power", "a", "after", shift=1)])
    return one(r, net, sizes(r, 3))


def lstm(r, kind="LSTM"):
    is_static, states, features = r.randint(0, 1), r.choice([0, 1 + (kind == "LSTM")]), sizes(r, r.randint(1, 2))
    bottoms = ["x0", "marks", *numbered("x", 2 + is_static + states)[2:]]
    net = layer("Threshold", "x1", "marks", threshold=-0.5)
    net += layer(kind, bottoms, numbered("y", 1 + states), "recurrent", num_output=3, expose_hidden=bool(states))
    # Caffe fixes the number of steps.
    steps = r.randint(1, 4)
    return (net, *([[steps, n, *features], [steps, n], *[[n, 2]] * is_static, *[[1, n, 3]] * states] for n in (2, 3)))


def rnn(r):
    return lstm(r, "RNN")


# Each with the number of its cases that are recorded.
GENERATORS = {
    convolution: 8, deconvolution: 8, im2col: 2, pooling: 16, pooling_wider_than_the_image: 3, spp: 4, inner_product: 5,
    embed: 2, activations: 3, prelu: 4, softmax: 2, batch_norm: 5, lrn: 5, mvn: 4, scale: 6, bias: 4, eltwise: 5,
    reduction: 6, arg_max: 8, slice_and_concat: 4, flatten: 2, reshape: 5, tile: 2, crop: 3, rows: 1, constants: 2,
    shared_memory: 6, lstm: 4, rnn: 4,
}  # fmt: skip
