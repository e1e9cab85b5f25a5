"""Small networks of the kinds that `--quantize` tells apart, with samples for them."""

import numpy as np

from tests.oracles import noise, onnx_model

WIDTH, WORDS, TOKENS = 32, 50, 12


def weights(*shape, seed=0):
    """They keep the magnitude of their inputs."""
    return noise(*shape, seed=seed) / np.float32(np.sqrt(np.prod(shape[1:])))


def images(count, seed=0, size=12):
    return {"x": noise(count, 1, 3, size, size, seed=seed)}


def cnn(tail="y = Identity(logits)", outputs="y"):
    text = """(float[N,3,H,W] x) => (%s) {
        stem = Conv<pads=[1,1,1,1]>(x, w0, b0)  a = Relu(stem)  pooled = MaxPool<kernel_shape=[2,2], strides=[2,2]>(a)
        deep = Conv<group=16, pads=[1,1,1,1]>(pooled, w1, b1)  b = Relu(deep)
        branch = Conv(b, w2, b2)  sum = Add(branch, pooled)  c = Relu(sum)
        up = ConvTranspose<strides=[2,2]>(c, w3)  d = Relu(up)  both = Concat<axis=1>(a, d)
        mixed = Conv(both, w4, b4)  e = Relu(mixed)  mean = ReduceMean<axes=[2,3], keepdims=0>(e)
        logits = Gemm<transB=1>(mean, w5)  %s
    }"""
    shapes = [(16, 3, 3, 3), (16, 1, 3, 3), (16, 16, 1, 1), (16, 16, 2, 2), (40, 32, 1, 1), (30, 40)]
    constants = {f"w{at}": weights(*shape) for at, shape in enumerate(shapes)}
    constants |= {f"b{at}": noise(shapes[at][0], seed=at) / 4 for at in (0, 1, 2, 4)}
    return onnx_model(text % (outputs, tail), **constants)


def sentences(count, seed=0):
    random = np.random.default_rng(seed)
    mask = np.arange(TOKENS) < random.integers(4, TOKENS + 1, (count, 1, 1))
    return {"ids": random.integers(1, WORDS, mask.shape) * mask, "attention_mask": mask.astype(np.int64)}


def encoder(outlier=1.0):
    """One block. A channel of its first normalization is `outlier` times the others, and has smaller weights."""
    text = """(int64[N,T] ids, int64[N,T] attention_mask) => (y) {
        x = Gather(table, ids)  n = LayerNormalization(x, gain)
        q = MatMul(n, wq)  k = MatMul(n, wk)  v = MatMul(n, wv)  kt = Transpose<perm=[0,2,1]>(k)  s = MatMul(q, kt)
        rows = Unsqueeze(attention_mask, axis)  kept = Cast<to=9>(rows)  masked = Where(kept, s, low)
        p = Softmax(masked)  mixed = MatMul(p, v)  o = MatMul(mixed, wo)  h = Add(x, o)
        m = LayerNormalization(h, ones)  wide = MatMul(m, w1)  r = Relu(wide)  back = MatMul(r, w2)  y = Add(h, back)
    }"""
    ones = np.ones(WIDTH, np.float32)
    gain = np.where(np.arange(WIDTH) == 3, np.float32(outlier), ones)
    constants = {f"w{name}": weights(WIDTH, WIDTH, seed=at) / gain[:, None] for at, name in enumerate("qkv")}
    constants["wq"] /= 4
    constants |= {"wo": weights(WIDTH, WIDTH, seed=4), "w1": weights(64, WIDTH).T, "w2": weights(WIDTH, 64).T}
    return onnx_model(text, table=noise(WORDS, WIDTH), gain=gain, ones=ones, axis=[1], low=-1e4, **constants)


def chain(fragile, length=12):
    """Matrix products. The input of the `fragile` one has a huge channel that it ignores, and that takes all codes."""
    lines, constants = [], {}
    for at in range(length):
        constants[f"w{at}"] = np.linalg.qr(noise(WIDTH, WIDTH, seed=at))[0]
        constants[f"b{at}"] = noise(WIDTH, seed=at) / 10
        lines.append(f"[layer{at}] p{at} = MatMul(x{at}, w{at})  x{at + 1} = Add(p{at}, b{at})")
    constants[f"b{fragile - 1}"][0], constants[f"w{fragile}"][0] = 300, 0
    return onnx_model(f"(float[N,{WIDTH}] x0) => (x{length}) {{ {' '.join(lines)} }}", **constants)
