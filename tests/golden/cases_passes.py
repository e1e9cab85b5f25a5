"""A case for each optimizing pass. After a dash comes another form of it."""

import numpy as np

from tests.golden.case import FOLDED, Case
from tests.oracles import noise

ATTENTION = """{
    q = Relu(x)  k = Tanh(x)  v = Neg(x)
    kt = Transpose<perm = [0,1,3,2]>(k)  qs = Mul(q, root)  ks = Mul(kt, root)  scores = MatMul(qs, ks)
    mask = Where(keep, zero, hidden)  logits = Add(scores, mask)  p = Softmax(logits)
    nan = IsNaN(p)  safe = Where(nan, zero, p)  y = MatMul(safe, v)
}"""
NHWC = "t = Transpose<perm = [0,2,3,1]>(x)"
CONV = "(float[N,2,5,5] x) => (y)"
KERNEL = noise(3, 2, 3, 3)

SHAPES = {
    "fold_constants": Case(
        "(float[N,K] x) => (z, y) { s = Shape(x)  k = Gather(s, one)  z = Range(zero, k, one)  y = MatMul(x, w) }",
        {"zero": 0, "one": 1, "w": noise(3, 2)},
        feed={"x": noise(2, 3)},
    ),
    "drop_noops": Case(
        "(float[N] a, float[M] b) => (y, z) { s = Shape(b)  e = Expand(a, s)  y = Relu(e)  z = MatMul(a, b) }",
        feed={"a": noise(3), "b": noise(3)},
    ),
    "merge_duplicates": Case(
        "(float[N,3] x) => (y) { a = Neg(x)  b = Neg(a)  c = Relu(b)  d = Relu(x)  y = Add(c, d) }"
    ),
    "rebuild_shape_operands": Case(
        """(float[B,S,6] x) => (y) {
            r = Relu(x)  s = Shape<end = 2>(r)  target = Concat<axis = 0>(s, heads)  y = Reshape(r, target) }""",
        {"heads": [-1, 3]},
        options=FOLDED,
    ),
    "rebuild_shape_operands-shared": Case(
        """(float[B,S] x) => (y, z) {
            a = Relu(x)  sa = Shape<start = 1>(a)  na = Squeeze(sa)  y = Range(zero, na, one)
            b = Transpose(a)  sb = Shape(b)  nb = Gather(sb, zero)  z = Range(one, nb, one) }""",
        {"zero": 0, "one": 1},
    ),
    "rebuild_shape_operands-slice": Case("(float[N] x) => (y) { n = Shape(x)  y = Slice(x, one, n) }", {"one": [1]}),
    "slice_for_gather": Case(
        """(float[N,3] x, float[M] few) => (y) {
            s = Shape(few)  m = Squeeze(s)  rows = Range(zero, m, one)  y = Gather(x, rows) }""",
        {"zero": 0, "one": 1},
        feed={"x": noise(9, 3)},
    ),
    "slice_for_gather_nd": Case(
        """(float[N,M] x) => (y) {
            s = Shape(x)  n = Gather(s, zero)  m = Gather(s, one)  i = Range(zero, n, one)  j = Range(zero, m, one)
            column = Unsqueeze(i, last)  ii = Expand(column, s)  jj = Expand(j, s)
            iu = Unsqueeze(ii, last)  ju = Unsqueeze(jj, last)  at = Concat<axis = -1>(iu, ju)
            picked = GatherND(x, at)  y = Relu(picked) }""",
        {"zero": 0, "one": 1, "last": [-1]},
    ),
    "gather_before_slicing": Case(
        "(float[N] x) => (y) { n = Shape(x)  at = Slice(positions, zero, n, one)  y = Gather(table, at) }",
        {"zero": [0], "one": [1], "positions": [list(range(8))], "table": noise(8, 2)},
    ),
}

MOVEMENT = {
    "merge_reshapes": Case(
        "(float[N,6] x) => (y) { a = Unsqueeze(x, one)  b = Reshape(a, target)  y = Squeeze(b, one) }",
        {"one": [1], "target": [0, 1, 2, 3]},
    ),
    "cancel_reshapes_around_rows": Case(
        """(float[B,S,4] x) => (y) {
            rows = Reshape(x, flat)  g = Gemm(rows, w, bias)
            s = Shape<end = 2>(x)  target = Concat<axis = 0>(s, two)  y = Reshape<allowzero = 1>(g, target) }""",
        {"flat": [-1, 4], "two": [2], "w": noise(4, 2), "bias": noise(2)},
        options=FOLDED,
    ),
    "reshape_by_reduction": Case(
        "(float[N,3] x) => (y) { a = ReduceSum<keepdims = 0>(x, one)  y = Unsqueeze(a, one) }", {"one": [1]}
    ),
    "merge_transposes": Case(f"(float[N,2,3,4] x) => (y) {{ {NHWC}  y = Transpose<perm = [0,2,1,3]>(t) }}"),
    "merge_transpose_of_ones": Case(
        f"(float[N,3,1,1] x) => (y) {{ {NHWC}  y = Squeeze(t, axes) }}", {"axes": [1]}, options=FOLDED
    ),
    "transpose_without_reshapes": Case(
        """(float[N,2,3,4] x) => (y) {
            a = Reshape(x, merged)  t = Transpose<perm = [0,2,1]>(a)  y = Reshape(t, split) }""",
        {"merged": [-1, 3, 4], "split": [-1, 2, 4, 3]},
        options=FOLDED,
    ),
    "fold_transpose_into_matmul": Case("(float[N,3] x) => (y) { t = Transpose(x)  y = MatMul(x, t) }"),
    "sink_transposes": Case(
        f"""(float[N,2,3,4] x) => (y, z) {{
            {NHWC}  a = Add(t, bias)  r = Relu(a)  c = Concat<axis = -1>(r, t)  p = Pad(c, pads)
            y = Transpose<perm = [0,3,1,2]>(p)  z = ReduceMean<axes = [1,2], keepdims = 0>(c) }}""",
        {"bias": noise(2), "pads": [0, 1, 0, 0, 0, 0, 2, 0]},
    ),
    "merge_slices": Case(
        "(float[N,4] x) => (y) { a = Slice(x, one, three, one)  y = Slice(a, zero, three, zero) }",
        {"zero": [0], "one": [1], "three": [3]},
    ),
    "flatten_concat": Case(
        "(float[N] x) => (y) { n = Neg(x)  a = Concat<axis = 0>(x, n)  y = Concat<axis = 0>(a, x) }"
    ),
    "broadcast_last": Case("(float[N,3] x, float[3] row) => (y) { s = Shape(x)  e = Expand(row, s)  y = Add(x, e) }"),
    "merge_broadcasts": Case(
        "(float[1,1] x) => (y) { a = Expand(x, first)  y = Expand(a, second) }", {"first": [1, 3], "second": [2, 3]}
    ),
    "fill_in_the_final_shape": Case(
        "(float[N,3] x) => (y) { s = Shape(x)  c = ConstantOfShape<value = float[1] {2}>(s)  y = Transpose(c) }"
    ),
    "broadcast_one_way": Case("(float[1,3] x) => (y) { y = Expand(x, target) }", {"target": [2, 1]}, options=FOLDED),
    "tile_by_broadcasting": Case("(float[1,N] x) => (y) { y = Tile(x, repeats) }", {"repeats": [3, 1]}, options=FOLDED),
}

ALGEBRA = {
    "decide_comparison": Case(
        """(bool[N] x) => (y) {
            s = Shape(x)  n = Squeeze(s)  i = Range(zero, n, one)  all = GreaterOrEqual(i, zero)  y = And(x, all) }""",
        {"zero": 0, "one": 1},
    ),
    "decide_select": Case("(bool[N] c, float[N] x) => (y) { n = Not(c)  y = Where(n, x, zero) }", {"zero": 0.0}),
    "drop_neutral_operand": Case(
        "(float[N,3] x) => (y) { a = Mul(ones, x)  y = Relu(a) }", {"ones": [1.0] * 3}, options=FOLDED
    ),
    "merge_converts": Case("(bool[N] x) => (y) { a = Cast<to = 7>(x)  y = Cast<to = 1>(a) }"),
    "cancel_negations": Case("(int32[N] x) => (y) { e = Equal(x, one)  y = Not(e) }", {"one": np.int32(1)}),
    "fuse_clamp": Case("(float[N] x) => (y) { a = Relu(x)  y = Min(a, top) }", {"top": 0.5}),
    "multiply_by_reciprocal": Case("(float[N] x) => (y) { e = Exp(x)  r = Reciprocal(e)  y = Mul(x, r) }"),
    "merge_matmul_scales": Case(
        "(float[N,3] a, float[3,M] b) => (y) { p = Mul(a, root)  q = Mul(b, root)  y = MatMul(p, q) }", {"root": 0.5}
    ),
    "tile_by_stretching": Case(
        "(float[2,1,2,1] x, int64[4] repeats) => (y) { y = Tile(x, repeats) }", feed={"repeats": [2, 3, 2, 2]}
    ),
    "unshare_scalars": Case("(float[N,3] x) => (y) { a = Add(x, two)  s = Softmax(a)  y = Mul(s, two) }", {"two": 2.0}),
    "invert_u16_by_xor": Case("(uint16[N] x) => (y) { y = BitwiseNot(x) }", opset=18),
    "count_axes_from_the_front": Case(
        "(float[3] x) => (y) { a = Unsqueeze(x, axes)  y = ReduceSum<keepdims = 0>(a, first) }",
        {"axes": [1, 2], "first": [-3]},
    ),
}

FUSIONS = {
    "fuse_gated_activation-gelu": Case(
        "(float[N] x) => (y) { a = Div(x, root)  e = Erf(a)  g = Add(e, one)  p = Mul(x, g)  y = Mul(p, half) }",
        {"root": 2**0.5, "one": 1.0, "half": 0.5},
    ),
    "fuse_gated_activation-tanh-gelu": Case(
        """(float[N] x) => (y) {
            h = Mul(x, half)  cube = Pow(x, three)  c = Mul(cube, small)  s = Add(x, c)  a = Mul(s, root)
            t = Tanh(a)  g = Add(t, one)  y = Mul(h, g) }""",
        {"root": (2 / np.pi) ** 0.5, "small": 0.044715, "three": 3.0, "one": 1.0, "half": 0.5},
    ),
    "fuse_gated_activation-swish": Case(
        "(float[N] x) => (y) { a = Mul(x, beta)  s = Sigmoid(a)  y = Mul(s, x) }", {"beta": 1.702}
    ),
    "fuse_gated_activation-mish": Case("(float[N] x) => (y) { s = Softplus(x)  t = Tanh(s)  y = Mul(x, t) }"),
    "fuse_gated_activation-hswish": Case(
        "(float[N] x) => (y) { a = Add(x, three)  c = Clip(a, zero, six)  p = Mul(x, c)  y = Div(p, six) }",
        {"zero": 0.0, "three": 3.0, "six": 6.0},
    ),
    "fuse_hsigmoid": Case(
        "(float[N] x) => (y) { a = Add(x, three)  c = Clip(a, zero, six)  y = Div(c, six) }",
        {"zero": 0.0, "three": 3.0, "six": 6.0},
    ),
    "fuse_mvn": Case(
        """(float[N,4] x) => (y) {
            m = ReduceMean<axes = [-1]>(x)  d = Sub(x, m)  s = Pow(d, two)  v = ReduceMean<axes = [1]>(s)
            g = Add(v, eps)  r = Sqrt(g)  y = Div(d, r) }""",
        {"two": 2.0, "eps": 1e-5},
    ),
    "fuse_mvn-moments": Case(
        """(float[N,4] x) => (y) {
            m = ReduceMean<axes = [1]>(x)  s = Mul(x, x)  ms = ReduceMean<axes = [1]>(s)  mm = Mul(m, m)
            v = Sub(ms, mm)  p = Max(v, zero)  g = Add(p, eps)  r = Sqrt(g)  gain = Div(scale, r)
            d = Sub(x, m)  y = Mul(d, gain) }""",
        {"zero": 0.0, "eps": 1e-3, "scale": noise(4)},
    ),
    "fuse_distributed_mvn": Case(
        """(float[N,4] x) => (y) {
            m = ReduceMean<axes = [1]>(x)  d = Sub(x, m)  s = Mul(d, d)  v = ReduceMean<axes = [1]>(s)
            g = Add(v, eps)  r = Sqrt(g)  i = Reciprocal(r)  gain = Mul(i, scale)
            a = Mul(x, gain)  b = Mul(m, gain)  c = Sub(shift, b)  y = Add(a, c) }""",
        {"eps": 1e-3, "scale": noise(4), "shift": noise(4, seed=1)},
    ),
    "move_nan_guard": Case(
        "(float[B,2,S,4] x, bool[B,1,1,S] keep) => (y) " + ATTENTION,
        {"root": 0.7, "zero": 0.0, "hidden": -np.inf},
        feed={"x": noise(2, 2, 3, 4), "keep": [[[[1, 1, 0]]], [[[0, 0, 0]]]]},
    ),
    "fuse_attention": Case(
        "(float[2,2,3,4] x, bool[2,1,1,3] keep) => (y) " + ATTENTION,
        {"root": 0.7, "zero": 0.0, "hidden": np.finfo(np.float32).min},
        feed={"keep": [[[[1, 1, 0]]], [[[0, 0, 0]]]]},
    ),
    "fold_batch_normalization": Case(
        f"{CONV} {{ c = Conv(x, w, b)  y = BatchNormalization(c, scale, shift, b, variance) }}",
        {"w": KERNEL, "b": noise(3), "scale": [2.0, -1, 3], "shift": [1.0, 0, 2], "variance": [0.5, 1, 4]},
    ),
    "fold_scale_after_layer": Case(
        f"{CONV} {{ c = Conv(x, w, b)  y = Mul(c, scale) }}", {"w": KERNEL, "b": noise(3), "scale": noise(3, 1, 1)}
    ),
    "fold_scale_after_layer-transposed-groups": Case(
        f"{CONV} {{ c = ConvTranspose<group = 2>(x, w)  y = Div(c, scale) }}",
        {"w": noise(2, 2, 2, 2), "scale": noise(4, 1, 1)},
    ),
    "fold_scale_after_layer-matmul": Case(
        "(float[N,3] x) => (y) { g = Gemm<transB = 1>(x, w)  y = Mul(g, scale) }", {"w": noise(2, 3), "scale": noise(2)}
    ),
    "merge_biases": Case(
        f"{CONV} {{ c = Conv(x, w, b)  y = Sub(c, shift) }}", {"w": KERNEL, "b": noise(3), "shift": noise(3, 1, 1)}
    ),
    "fold_scale_before_convolution": Case(
        f"{CONV} {{ s = Div(x, scale)  y = Conv<pads = [1,1,1,1]>(s, w) }}", {"w": KERNEL, "scale": [[[2.0]], [[4.0]]]}
    ),
    "fold_pad_into_convolution": Case(
        f"{CONV} {{ p = Pad(x, pads)  y = Conv<pads = [1,0,0,0]>(p, w) }}",
        {"w": KERNEL, "pads": [0, 0, 1, 2, 0, 0, 0, 1]},
    ),
}

CASES = SHAPES | MOVEMENT | ALGEBRA | FUSIONS
